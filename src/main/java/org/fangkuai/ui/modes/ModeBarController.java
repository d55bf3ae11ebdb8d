package org.fangkuai.ui.modes;

import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonBase;
import javafx.scene.layout.HBox;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.input.Action;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.builtin.GameCode;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.session.Status;
import org.fangkuai.ui.command.Commands;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The middle of the toolbar. It names the game on the board, and has its difficulty and its code if it has them. */
public final class ModeBarController extends Controller {
    private final ModeViewModel model;
    private final GameState state;
    private final Commands commands;
    private final CodeClipboard clipboard;
    private final Runnable showChooser;

    @FXML
    private ButtonBase modes;

    @FXML
    private ButtonBase copyGame;

    @FXML
    private HBox difficultyBox;

    @FXML
    private SegmentedButton difficulty;

    public ModeBarController(
            Texts texts,
            ModeViewModel model,
            GameState state,
            Commands commands,
            CodeClipboard clipboard,
            Runnable showChooser) {
        super(texts);
        this.model = model;
        this.state = state;
        this.commands = commands;
        this.clipboard = clipboard;
        this.showChooser = showChooser;
    }

    @FXML
    private void initialize() {
        ObservableValue<GameSetup> game = state.setupProperty();
        modes.textProperty().bind(texts.of(() -> model.titleOf(game.getValue()), game, model.challenge()));
        modes.disableProperty().bind(state.statusProperty().map(Status::isInProgress));
        modes.setOnAction(event -> showChooser.run());
        Views.explain(modes, texts.of("chooser.hint"));

        Views.showWhile(
                game.flatMap(setup ->
                        state.statusProperty().map(status -> status != Status.READY && GameCode.existsFor(setup))),
                copyGame);
        Views.explain(copyGame, texts.of("code.thisGame"));

        DifficultyButtons.fill(
                difficulty,
                texts,
                state.viewProperty().map(view -> view.game().liveSettings().difficulty()),
                each -> commands.perform(Action.choosing(each)));
        for (Difficulty each : Difficulty.values()) {
            commands.attach(Action.choosing(each), difficulty.getButtons().get(each.ordinal()));
        }
        Views.showWhile(state.specProperty().map(spec -> spec.rules().gravity().hasDifficulties()), difficultyBox);
    }

    @FXML
    private void copyGame() {
        GameStart start = state.viewProperty().get().gameStart();
        clipboard.copy(GameCode.write(start.setup(), start.seed()));
    }
}
