package org.fangkuai.ui.review;

import java.util.List;
import java.util.Map;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleBinding;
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
import org.fangkuai.coach.Mistake;
import org.fangkuai.coach.Review;
import org.fangkuai.mode.Opening;
import org.fangkuai.mode.Statistics;
import org.fangkuai.play.Frame;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.Turn;
import org.fangkuai.text.Message;
import org.fangkuai.ui.game.BoardController;
import org.fangkuai.ui.game.GameState;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.Controller;
import org.fangkuai.ui.kit.Formats;
import org.fangkuai.ui.kit.Fumens;
import org.fangkuai.ui.kit.IconButton;
import org.fangkuai.ui.kit.Navigator;
import org.fangkuai.ui.kit.ScreenKeys;
import org.fangkuai.ui.kit.ScreenView;
import org.fangkuai.ui.kit.Views;
import org.fangkuai.ui.paint.CanvasPane;
import org.fangkuai.ui.theme.Appearance;
import org.kordamp.ikonli.feather.Feather;

/** The review screen: its toolbar, the board with the coach's marks, and the graph under it. */
public final class ReviewController extends Controller {
    private static final Duration A_MOVE = Duration.millis(700);

    private final Context context;
    private final Navigator navigator;
    private final ReviewModel model;
    private final GameState state;
    private final ObservableValue<Appearance> appearance;
    private final ObservableValue<Diagram> diagram;
    private final Timeline autoplay = new Timeline(new KeyFrame(A_MOVE, event -> playOn()));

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
    private CanvasPane graphPane;

    public ReviewController(
            Context context, Navigator navigator, ObservableValue<Appearance> appearance, Replay first) {
        super(context.texts());
        this.context = context;
        this.navigator = navigator;
        this.appearance = appearance;
        model = new ReviewModel(context, first);
        diagram = Bindings.createObjectBinding(
                this::diagram, model.turns(), model.index(), model.verdict(), model.lineStep());
        state = new GameState(frame(diagram.getValue()));
    }

    public ScreenView load() {
        BoardController board = new BoardController(context, state, appearance, BoardController.Use.STUDIED);
        Parent root =
                Views.load("review.fxml", Parent.class, this, board, new PanelController(texts, model, this::retry));
        Runnable enter = () -> {
            board.focusWell();
            model.start();
        };
        Runnable leave = () -> {
            autoplay.stop();
            model.stop();
        };
        return new ScreenView(
                root, new SimpleObjectProperty<>(Message.of("title.review")), state.planProperty(), enter, leave);
    }

    public void open(Replay replay, List<Turn> turns) {
        model.open(replay, turns);
        model.start();
    }

    @FXML
    private void initialize() {
        diagram.subscribe(shown -> state.update(frame(shown)));
        boardController.marks().bind(diagram.map(Diagram::marks));
        game.textProperty().bind(model.replay().flatMap(replay -> texts.of(Formats.name(replay))));
        bindProgress();
        bindGraph();
        autoplay.setCycleCount(Animation.INDEFINITE);
        autoplay.statusProperty().subscribe(status -> play.showPlaying(texts, status == Animation.Status.RUNNING));
        Views.returnFocus(screen, boardController::focusWell);
        ScreenKeys.attach(
                screen,
                Map.ofEntries(
                        ScreenKeys.of("Esc", this::back),
                        ScreenKeys.of("Space", this::togglePlay),
                        ScreenKeys.of("Enter", this::retry),
                        ScreenKeys.of("Left", this::previous),
                        ScreenKeys.of("Up", this::previous),
                        ScreenKeys.of("Right", this::next),
                        ScreenKeys.of("Down", this::next),
                        ScreenKeys.of("Shift+Left", () -> model.stepLine(-1)),
                        ScreenKeys.of("Shift+Right", () -> model.stepLine(1)),
                        ScreenKeys.of("Home", () -> model.select(0)),
                        ScreenKeys.of("End", () -> model.select(Integer.MAX_VALUE)),
                        ScreenKeys.of("Page Down", model::nextMistake),
                        ScreenKeys.of("N", model::nextMistake),
                        ScreenKeys.of("Shortcut+C", this::copyPosition)));
    }

    private void bindProgress() {
        DoubleBinding share = Bindings.createDoubleBinding(
                () -> model.isComplete()
                        ? 1
                        : (double) model.verdicts().size()
                                / model.turns().getValue().size(),
                model.verdicts(),
                model.turns());
        progress.progressProperty().bind(share);
        Views.showWhile(progress.progressProperty().lessThan(1), work);
        stopOrGoOn.textProperty().bind(model.isRunning().flatMap(on -> texts.of(on ? "dialog.cancel" : "review.goOn")));
        model.isRunning().subscribe(on -> stopOrGoOn.setIcon((on ? Feather.X : Feather.PLAY).getDescription()));
    }

    private void bindGraph() {
        ObservableValue<List<Double>> room =
                model.turns().map(turns -> turns.stream().map(Review::room).toList());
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

    private Diagram diagram() {
        return model.turn()
                .map(turn -> model.lineStep().get() > 0
                        ? Diagram.of(
                                turn.seen(),
                                model.line().subList(0, model.lineStep().get()))
                        : model.verdict().getValue().map(Diagram::of).orElseGet(() -> Diagram.of(turn)))
                .orElseGet(() -> new Diagram(
                        model.replay().getValue().opening().startAlone().snapshot(), List.of()));
    }

    private Frame frame(Diagram shown) {
        Opening opening = model.replay().getValue().opening();
        return Frame.alone(opening, opening.setup().plan(), shown.game(), Statistics.NONE, 0, List.of());
    }

    private void playOn() {
        next();
        if (model.index().get() >= model.turns().getValue().size() - 1) {
            autoplay.stop();
        }
    }

    private void retry() {
        Replay replay = model.replay().getValue();
        model.turn()
                .filter(Turn::canBeRetried)
                .ifPresent(
                        turn -> navigator.retry(new Mistake(replay.signature().id(), replay.opening(), turn)));
    }

    @FXML
    private void back() {
        navigator.back();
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
        Fumens.copy(context, diagram.getValue().game());
    }

    @FXML
    private void copyGame() {
        Fumens.copy(context, model.replay().getValue());
    }
}
