package org.fangkuai.ui.demo;

import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ToolBar;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.text.Message;
import org.fangkuai.ui.board.BoardController;
import org.fangkuai.ui.board.BoardRole;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.board.MatchView;
import org.fangkuai.ui.controls.IconButton;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.controls.PlaybackControls;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.input.ScreenKeys;
import org.fangkuai.ui.loop.PlaybackViewModel;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.ScreenView;
import org.fangkuai.ui.view.Views;

/** "Watch the bot": the bot plays the chosen mode. Its games are kept only if the player saves them. */
public final class DemoController extends Controller {
    private final DemoViewModel model;
    private final PlaybackViewModel playback;
    private final BoardViews boards;
    private final Navigator navigator;

    @FXML
    private Parent screen;

    @FXML
    private MatchView match;

    @FXML
    private BoardController boardController;

    @FXML
    private ToolBar toolbar;

    @FXML
    private IconButton play;

    @FXML
    private ComboBox<Double> speed;

    @FXML
    private ComboBox<Mode> demoModes;

    public DemoController(DemoViewModel model, BoardViews boards, Navigator navigator) {
        super(boards.texts());
        this.model = model;
        this.boards = boards;
        this.navigator = navigator;
        playback = model.playback();
    }

    public ScreenView load() {
        BoardController board = boards.create(playback.state(), BoardRole.DEMO);
        Parent root = Views.load("demo.fxml", Parent.class, this, board);
        return new ScreenView(
                root,
                new SimpleObjectProperty<>(Message.of("title.demo")),
                model.setup().map(setup -> Formats.name(setup.category(setup.difficulty()))),
                playback.state().specProperty(),
                board::focusBoard,
                playback::pause);
    }

    public void start(GameSetup setup) {
        model.start(setup);
    }

    @FXML
    private void initialize() {
        match.show(boards, playback.state());
        PlaybackControls.bind(playback, texts, play, speed);
        PlaybackControls.bindKeys(playback, new ScreenKeys(texts, boards.settings()), screen, this::back);
        Pickers.fill(
                demoModes,
                Modes.ALL,
                mode -> texts.of(mode.name()),
                model.setup().map(GameSetup::mode),
                model::start);
        Views.returnFocus(toolbar, boardController::focusBoard);
    }

    @FXML
    private void back() {
        navigator.back();
    }

    @FXML
    private void restart() {
        model.restart();
    }

    @FXML
    private void saveAs() {
        navigator.saveAs(model.takeReplay());
    }
}
