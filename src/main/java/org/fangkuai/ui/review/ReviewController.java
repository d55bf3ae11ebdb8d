package org.fangkuai.ui.review;

import java.util.List;
import java.util.Map;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.input.MouseEvent;
import javafx.util.Duration;
import org.fangkuai.coach.Review;
import org.fangkuai.input.Shortcut;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.MoveList;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.session.ImportedGames;
import org.fangkuai.text.Message;
import org.fangkuai.ui.board.BoardController;
import org.fangkuai.ui.board.BoardRole;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.controls.IconButton;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.input.ScreenKeys;
import org.fangkuai.ui.paint.CanvasPane;
import org.fangkuai.ui.services.FumenClipboard;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.ScreenView;
import org.fangkuai.ui.view.Views;
import org.kordamp.ikonli.feather.Feather;

/** The review screen: its toolbar, the board with the coach's marks, and the graph under it. */
public final class ReviewController extends Controller {
    private static final Duration TIME_PER_MOVE = Duration.millis(700);

    private final BoardViews boards;
    private final FumenClipboard clipboard;
    private final Navigator navigator;
    private final ReviewViewModel model;
    private final ScreenKeys keys;

    private final ObservableValue<Appearance> appearance;

    private final Timeline autoplay = new Timeline(new KeyFrame(TIME_PER_MOVE, event -> autoplayStep()));

    @FXML
    private Parent screen;

    @FXML
    private BoardController boardController;

    @FXML
    private Label game;

    @FXML
    private Node work;

    @FXML
    private ProgressBar progress;

    @FXML
    private IconButton stopOrGoOn;

    @FXML
    private IconButton play;

    @FXML
    private IconButton previousMove;

    @FXML
    private IconButton nextMove;

    @FXML
    private IconButton otherPlayer;

    @FXML
    private CanvasPane graphPane;

    public ReviewController(ReviewViewModel model, BoardViews boards, Navigator navigator, FumenClipboard clipboard) {
        super(boards.texts());
        this.model = model;
        this.boards = boards;
        this.navigator = navigator;
        this.clipboard = clipboard;
        keys = new ScreenKeys(texts, boards.settings());
        appearance = boards.appearance();
    }

    public ScreenView load() {
        BoardController board = boards.create(model.state(), BoardRole.STUDIED);
        Parent root = Views.load(
                "review.fxml", Parent.class, this, board, new PanelController(texts, model, keys, this::retry));
        Runnable enter = () -> {
            board.focusBoard();
            model.start();
        };
        Runnable leave = () -> {
            autoplay.stop();
            model.stop();
        };
        return new ScreenView(
                root,
                new SimpleObjectProperty<>(Message.of("title.review")),
                model.replay().map(replay -> namesPlayer(replay) ? Formats.name(replay) : Message.NONE),
                model.state().specProperty(),
                enter,
                leave);
    }

    public void open(GameRecord replay, List<PlayedMove> playedMoves) {
        model.open(replay, playedMoves);
        model.start();
    }

    @FXML
    private void initialize() {

        boardController.marks().bind(model.diagram().map(Diagram::marks));
        game.textProperty()
                .bind(model.replay()
                        .flatMap(replay -> texts.of(
                                namesPlayer(replay)
                                        ? Message.verbatim(replay.info().name())
                                        : Formats.name(replay))));
        Views.showWhile(
                model.replay().map(replay -> ImportedGames.fromNextSeat(replay).isPresent()), otherPlayer);
        bindProgress();
        bindGraph();
        autoplay.setCycleCount(Animation.INDEFINITE);
        autoplay.statusProperty().subscribe(status -> play.showPlaying(texts, status == Animation.Status.RUNNING));
        Views.returnFocus(screen, boardController::focusBoard);
        bindKeys();
    }

    private void bindKeys() {
        keys.name(previousMove, Shortcut.PREVIOUS_MOVE);
        keys.name(nextMove, Shortcut.NEXT_MOVE);
        keys.name(otherPlayer, Shortcut.REVIEW_OTHER_PLAYER);
        ScreenKeys.onEscape(screen, this::back);
        keys.attach(
                screen,
                Shortcut.Screen.REVIEW,
                Map.ofEntries(
                        ScreenKeys.of(Shortcut.REVIEW_PLAY, this::togglePlay),
                        ScreenKeys.of(Shortcut.RETRY, this::retry),
                        ScreenKeys.of(Shortcut.PREVIOUS_MOVE, this::previous),
                        ScreenKeys.of(Shortcut.NEXT_MOVE, this::next),
                        ScreenKeys.of(Shortcut.LINE_BACK, () -> model.stepLine(-1)),
                        ScreenKeys.of(Shortcut.LINE_FORWARD, () -> model.stepLine(1)),
                        ScreenKeys.of(Shortcut.FIRST_MOVE, () -> model.select(0)),
                        ScreenKeys.of(Shortcut.LAST_MOVE, () -> model.select(Integer.MAX_VALUE)),
                        ScreenKeys.of(Shortcut.NEXT_MISTAKE, model::nextMistake),
                        ScreenKeys.of(Shortcut.REVIEW_OTHER_PLAYER, this::otherPlayer),
                        ScreenKeys.of(Shortcut.REVIEW_COPY, this::copyPosition)));
    }

    private void bindProgress() {
        progress.progressProperty().bind(model.progress());
        Views.showWhile(progress.progressProperty().lessThan(1), work);
        stopOrGoOn.textProperty().bind(model.isRunning().flatMap(on -> texts.of(on ? "dialog.cancel" : "review.goOn")));
        model.isRunning().subscribe(on -> stopOrGoOn.setIcon((on ? Feather.X : Feather.PLAY).getDescription()));
    }

    private void bindGraph() {
        ObservableValue<List<Double>> room = model.playedMoves()
                .map(playedMoves -> playedMoves.stream().map(Review::room).toList());
        graphPane.show(
                Bindings.createObjectBinding(
                        () -> new GameGraph(
                                room.getValue(),
                                model.review().getValue(),
                                model.index().get(),
                                appearance.getValue().palette()),
                        room,
                        model.review(),
                        model.index(),
                        appearance),
                GameGraph::paint);
        EventHandler<MouseEvent> pick = event -> model.select(GameGraph.moveAt(
                event.getX(), graphPane.getWidth(), room.getValue().size()));
        graphPane.setOnMousePressed(pick);
        graphPane.setOnMouseDragged(pick);
    }

    /** An imported game may be anyone's, so the toolbar names its player, and its mode goes beside the menus. */
    private static boolean namesPlayer(GameRecord replay) {
        return replay instanceof MoveList && !replay.info().name().isEmpty();
    }

    private void autoplayStep() {
        next();
        if (model.index().get() >= model.playedMoves().getValue().size() - 1) {
            autoplay.stop();
        }
    }

    private void retry() {
        model.toRetry().ifPresent(navigator::retry);
    }

    @FXML
    private void back() {
        navigator.back();
    }

    @FXML
    private void otherPlayer() {
        ImportedGames.fromNextSeat(model.replay().getValue()).ifPresent(navigator::review);
    }

    @FXML
    private void stopOrGoOn() {
        if (model.isRunning().getValue()) {
            model.stop();
        } else {
            model.start();
        }
    }

    @FXML
    private void togglePlay() {
        if (autoplay.getStatus() == Animation.Status.RUNNING) {
            autoplay.stop();
        } else {
            autoplay.play();
        }
    }

    @FXML
    private void previous() {
        model.step(-1);
    }

    @FXML
    private void next() {
        model.step(1);
    }

    @FXML
    private void copyPosition() {
        clipboard.copy(model.diagram().getValue().game());
    }

    @FXML
    private void copyGame() {
        clipboard.copy(model.replay().getValue());
    }
}
