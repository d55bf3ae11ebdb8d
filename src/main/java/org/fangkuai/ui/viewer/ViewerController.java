package org.fangkuai.ui.viewer;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToolBar;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.input.Shortcut;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.session.ImportedGames;
import org.fangkuai.session.RecordedRound;
import org.fangkuai.text.Message;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.controls.ChoiceMenu;
import org.fangkuai.ui.controls.IconButton;
import org.fangkuai.ui.controls.PlaybackControls;
import org.fangkuai.ui.controls.SeatMenu;
import org.fangkuai.ui.input.ScreenKeys;
import org.fangkuai.ui.loop.PlaybackViewModel;
import org.fangkuai.ui.services.FumenClipboard;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.ScreenView;
import org.fangkuai.ui.view.Views;

/** The replay viewer: the match view between a toolbar that plays and steps, and the timeline. */
public final class ViewerController extends Controller {
    private final ViewerViewModel model;
    private final PlaybackViewModel playback;
    private final BoardViews boards;
    private final Navigator navigator;
    private final FumenClipboard clipboard;

    @FXML
    private Parent screen;

    @FXML
    private ViewerBoards match;

    @FXML
    private ToolBar toolbar;

    @FXML
    private IconButton play;

    @FXML
    private IconButton stepBack;

    @FXML
    private IconButton stepForward;

    @FXML
    private Node timeline;

    @FXML
    private Node rounds;

    @FXML
    private Label round;

    @FXML
    private Label matchScore;

    @FXML
    private IconButton previousRound;

    @FXML
    private IconButton nextRound;

    @FXML
    private Node raceReplay;

    @FXML
    private Label position;

    @FXML
    private ComboBox<Double> speed;

    @FXML
    private ButtonBase takeOver;

    @FXML
    private IconButton otherPlayer;

    @FXML
    private ChoiceMenu players;

    @FXML
    private MenuItem saveAs;

    public ViewerController(ViewerViewModel model, BoardViews boards, Navigator navigator, FumenClipboard clipboard) {
        super(boards.texts());
        this.model = model;
        this.boards = boards;
        this.navigator = navigator;
        this.clipboard = clipboard;
        playback = model.playback();
    }

    public ScreenView load() {
        Parent root = Views.load(
                "viewer.fxml", Parent.class, this, new TimelineController(texts, model, boards.appearance()));
        Runnable enter = () -> {
            match.focus();
            model.timeline().resume();
        };
        Runnable leave = () -> {
            playback.pause();
            model.timeline().stop();
        };
        return new ScreenView(
                root,
                new SimpleObjectProperty<>(Message.of("title.replay")),
                playback.state().specProperty(),
                enter,
                leave);
    }

    /** Plays a game, which may be one of the given rounds. */
    public void open(SeekIndex index, List<RecordedRound> match) {
        model.open(index, match);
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
        match.follow(model, boards);
        PlaybackControls.bind(playback, texts, play, speed);
        ScreenKeys keys = new ScreenKeys(texts, boards.settings());
        PlaybackControls.bindKeys(playback, keys, screen, this::back);
        keys.name(stepBack, Shortcut.STEP_BACK);
        keys.name(stepForward, Shortcut.STEP_FORWARD);
        keys.name(otherPlayer, Shortcut.REPLAY_OTHER_PLAYER);
        new SeatMenu(otherPlayer, players, texts).follow(model.game(), model::show);
        Views.showWhile(model.canRace(), raceReplay);
        bindRounds(keys);
        keys.attach(
                screen,
                Shortcut.Screen.REPLAY,
                Map.ofEntries(
                        ScreenKeys.of(Shortcut.STEP_BACK, this::stepBack),
                        ScreenKeys.of(Shortcut.STEP_FORWARD, this::stepForward),
                        ScreenKeys.of(Shortcut.TO_START, () -> model.seek(0)),
                        ScreenKeys.of(Shortcut.TO_END, () -> model.seek(model.length())),
                        ScreenKeys.of(Shortcut.REPLAY_OTHER_PLAYER, this::otherPlayer),
                        ScreenKeys.of(Shortcut.PREVIOUS_ROUND, this::previousRound),
                        ScreenKeys.of(Shortcut.NEXT_ROUND, this::nextRound),
                        ScreenKeys.of(Shortcut.REPLAY_NEXT_MISTAKE, model::nextMistake),
                        ScreenKeys.of(Shortcut.PLAY_FROM_HERE, takeOver::fire),
                        ScreenKeys.of(Shortcut.REPLAY_COPY, this::copyPosition)));
        Views.returnFocus(toolbar, match::focus);
        timeline.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> match.focus());
        saveAs.disableProperty().bind(model.replay().map(Optional::isEmpty));
        playback.state().viewProperty().subscribe(view -> follow());

        // The history closes with the window, so the search for mistakes must end with it.
        screen.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .subscribe((before, showing) -> {
                    if (Boolean.FALSE.equals(showing)) {
                        model.timeline().stop();
                    }
                });
    }

    private void bindRounds(ScreenKeys keys) {
        keys.name(previousRound, Shortcut.PREVIOUS_ROUND);
        keys.name(nextRound, Shortcut.NEXT_ROUND);
        Views.showWhile(model.roundName().map(Optional::isPresent), rounds);
        Views.showMessage(round, texts, model.roundName());
        previousRound.disableProperty().bind(model.hasRound(-1).not());
        nextRound.disableProperty().bind(model.hasRound(1).not());
    }

    private void follow() {
        position.setText(model.positionText());
        if (rounds.isVisible()) {
            matchScore.setText(texts.say(model.scoreText()));
        }
        takeOver.setDisable(!model.canPlayOn());
    }

    @FXML
    private void back() {
        navigator.back();
    }

    @FXML
    private void previousRound() {
        model.stepRound(-1);
    }

    @FXML
    private void nextRound() {
        model.stepRound(1);
    }

    @FXML
    private void race() {
        playback.pause();
        navigator.race(model.game().getValue());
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
        model.toTakeOver().ifPresentOrElse(replay -> navigator.takeOver(replay, model.position()), this::analyse);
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
