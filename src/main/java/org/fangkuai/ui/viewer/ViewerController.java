package org.fangkuai.ui.viewer;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.ToolBar;
import javafx.scene.input.MouseEvent;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.input.Shortcut;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.rules.Time;
import org.fangkuai.session.ImportedGames;
import org.fangkuai.text.Message;
import org.fangkuai.ui.board.BoardController;
import org.fangkuai.ui.board.BoardRole;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.board.MatchView;
import org.fangkuai.ui.controls.IconButton;
import org.fangkuai.ui.controls.PlaybackControls;
import org.fangkuai.ui.input.ScreenKeys;
import org.fangkuai.ui.loop.PlaybackViewModel;
import org.fangkuai.ui.services.FumenClipboard;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.ScreenView;
import org.fangkuai.ui.view.Views;

/** The replay viewer: the match view under a toolbar that plays, steps and seeks. */
public final class ViewerController extends Controller {
    private final ViewerViewModel model;
    private final PlaybackViewModel playback;
    private final BoardViews boards;
    private final Navigator navigator;
    private final FumenClipboard clipboard;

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
    private IconButton stepBack;

    @FXML
    private IconButton stepForward;

    @FXML
    private Slider seekBar;

    @FXML
    private Label position;

    @FXML
    private ComboBox<Double> speed;

    @FXML
    private ButtonBase takeOver;

    @FXML
    private IconButton otherPlayer;

    @FXML
    private MenuItem saveAs;

    /** True while the seek bar is being moved by playback, and not by the player. */
    private boolean following;

    public ViewerController(ViewerViewModel model, BoardViews boards, Navigator navigator, FumenClipboard clipboard) {
        super(boards.texts());
        this.model = model;
        this.boards = boards;
        this.navigator = navigator;
        this.clipboard = clipboard;
        playback = model.playback();
    }

    public ScreenView load() {
        BoardController board = boards.create(playback.state(), BoardRole.WATCHED);
        Parent root = Views.load("viewer.fxml", Parent.class, this, board);
        return new ScreenView(
                root,
                new SimpleObjectProperty<>(Message.of("title.replay")),
                model.caption(texts.language()),
                playback.state().specProperty(),
                board::focusBoard,
                playback::pause);
    }

    public void open(SeekIndex index, OptionalInt round) {
        model.open(index, round);
    }

    @FXML
    public void review() {
        navigator.review(model.game().getValue());
    }

    /** Opens the moment that is shown on the analysis board. */
    @FXML
    public void analyse() {
        playback.pause();
        GameRecord game = model.game().getValue();
        Snapshot moment = playback.state().viewProperty().get().game();
        navigator.analyse(game.gameStart(), ImportedGames.positionAt(game, moment));
    }

    @FXML
    private void initialize() {
        match.show(boards, playback.state());
        PlaybackControls.bind(playback, texts, play, speed);
        ScreenKeys keys = new ScreenKeys(texts, boards.settings());
        PlaybackControls.bindKeys(playback, keys, screen, this::back);
        keys.name(stepBack, Shortcut.STEP_BACK);
        keys.name(stepForward, Shortcut.STEP_FORWARD);
        keys.name(otherPlayer, Shortcut.REPLAY_OTHER_PLAYER);
        Views.showWhile(model.hasOtherPlayer(), otherPlayer);
        keys.attach(
                screen,
                Shortcut.Screen.REPLAY,
                Map.ofEntries(
                        ScreenKeys.of(Shortcut.STEP_BACK, this::stepBack),
                        ScreenKeys.of(Shortcut.STEP_FORWARD, this::stepForward),
                        ScreenKeys.of(Shortcut.TO_START, () -> model.seek(0)),
                        ScreenKeys.of(Shortcut.TO_END, () -> model.seek(model.length())),
                        ScreenKeys.of(Shortcut.REPLAY_OTHER_PLAYER, this::otherPlayer),
                        ScreenKeys.of(Shortcut.PLAY_FROM_HERE, takeOver::fire),
                        ScreenKeys.of(Shortcut.REPLAY_COPY, this::copyPosition)));
        Views.returnFocus(toolbar, boardController::focusBoard);
        saveAs.disableProperty().bind(model.replay().map(Optional::isEmpty));
        seekBar.setBlockIncrement(5.0 * Time.SECOND);
        seekBar.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> playback.pause());
        playback.state().viewProperty().subscribe(view -> follow());
        seekBar.valueProperty().subscribe((before, value) -> {
            if (!following) {
                model.seek(value.longValue());
            }
        });
    }

    private void follow() {
        following = true;
        seekBar.setMax((double) model.length());
        seekBar.setValue((double) model.position());
        following = false;
        position.setText(model.positionText());
        takeOver.setDisable(!model.canPlayOn());
    }

    @FXML
    private void back() {
        navigator.back();
    }

    @FXML
    private void stepBack() {
        model.stepBack();
    }

    @FXML
    private void stepForward() {
        model.stepForward();
    }

    @FXML
    private void takeOver() {
        playback.pause();
        model.replay()
                .getValue()
                .ifPresentOrElse(replay -> navigator.takeOver(replay, model.position()), this::analyse);
    }

    @FXML
    private void otherPlayer() {
        model.showOtherPlayer();
    }

    @FXML
    private void saveAs() {
        playback.pause();
        model.replay().getValue().ifPresent(navigator::saveAs);
    }

    @FXML
    private void copyPosition() {
        clipboard.copy(playback.state().viewProperty().get().game());
    }

    @FXML
    private void copyGame() {
        clipboard.copy(model.game().getValue());
    }
}
