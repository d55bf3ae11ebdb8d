package org.fangkuai.ui.review;

import java.util.List;
import java.util.Map;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.input.Shortcut;
import org.fangkuai.replay.Entrant;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.session.ImportedGames;
import org.fangkuai.stats.Finesse;
import org.fangkuai.text.Message;
import org.fangkuai.ui.board.BoardController;
import org.fangkuai.ui.board.BoardRole;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.controls.ChoiceMenu;
import org.fangkuai.ui.controls.IconButton;
import org.fangkuai.ui.controls.SeatMenu;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.input.ScreenKeys;
import org.fangkuai.ui.online.RecordedBoard;
import org.fangkuai.ui.paint.Mark;
import org.fangkuai.ui.paint.MarkLegend;
import org.fangkuai.ui.services.FumenClipboard;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.ScreenView;
import org.fangkuai.ui.view.Views;
import org.kordamp.ikonli.feather.Feather;

/** The review screen: its toolbar, the board with the coach's marks, and the graph under it. */
public final class ReviewController extends Controller {
    private static final Duration TIME_PER_MOVE = Duration.millis(700);
    private static final double OPPONENTS_SHARE = 0.27;

    /** In less width than this, the opponent's board would leave the player's too small to study. */
    private static final double ROOM_FOR_THE_OPPONENT = 420;
    /** The height of the opponent's board with its name, for a width of 1. */
    private static final double OPPONENTS_ASPECT = 2.4;

    private final BoardViews boards;
    private final FumenClipboard clipboard;
    private final Navigator navigator;
    private final ReviewViewModel model;
    private final ScreenKeys keys;

    private final Timeline autoplay = new Timeline(new KeyFrame(TIME_PER_MOVE, event -> autoplayStep()));

    @FXML
    private Parent screen;

    @FXML
    private BoardController boardController;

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
    private ChoiceMenu players;

    @FXML
    private Region bothBoards;

    @FXML
    private VBox opponent;

    @FXML
    private MarkLegend legend;

    public ReviewController(ReviewViewModel model, BoardViews boards, Navigator navigator, FumenClipboard clipboard) {
        super(boards.texts());
        this.model = model;
        this.boards = boards;
        this.navigator = navigator;
        this.clipboard = clipboard;
        keys = new ScreenKeys(texts, boards.settings());
    }

    public ScreenView load() {
        BoardController board = boards.create(model.state(), BoardRole.STUDIED);
        Parent root = Views.load(
                "review.fxml",
                Parent.class,
                this,
                board,
                new PanelController(texts, model, keys, this::retry, navigator::learn),
                new GraphsController(texts, model, boards.appearance()));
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
                model.game().map(shown -> shown.namesPlayer() ? Formats.name(shown.game()) : Message.NONE),
                model.state().specProperty(),
                enter,
                leave);
    }

    public void open(ReviewedGame reviewed) {
        model.open(reviewed);
        model.start();
    }

    /** Opens the position that is shown on the analysis board. */
    @FXML
    public void analyse() {
        GameRecord shown = model.replay().getValue();
        navigator.analyse(
                shown.gameStart(),
                ImportedGames.positionAt(shown, model.diagram().getValue().game()));
    }

    @FXML
    private void initialize() {

        boardController.marks().bind(model.diagram().map(Diagram::marks));
        new SeatMenu(otherPlayer, players, texts).follow(model.replay(), navigator::review);
        bindProgress();
        bindOpponent();
        fillLegend();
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
                        ScreenKeys.of(Shortcut.SHOW_ANSWER, model::reveal),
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

    private void bindOpponent() {
        Parent board = Views.load("board.fxml", Parent.class, boards.create(model.opponent(), BoardRole.THUMBNAIL));
        VBox.setVgrow(board, Priority.ALWAYS);
        RecordedBoard inRoom =
                new RecordedBoard(boards, model.opponent().viewProperty().get());
        VBox.setVgrow(inRoom.node(), Priority.ALWAYS);
        opponent.getChildren().addAll(board, inRoom.node());
        Views.showWhile(model.replay().map(shown -> shown.entrants().isEmpty()), board);
        Views.showWhile(model.replay().map(shown -> !shown.entrants().isEmpty()), inRoom.node());
        model.opponent().viewProperty().subscribe(view -> {
            List<Entrant> entrants = model.replay().getValue().entrants();
            if (entrants.size() == view.boards().seats()) {
                inRoom.show(view, entrants);
            }
        });
        opponent.prefWidthProperty().bind(bothBoards.widthProperty().multiply(OPPONENTS_SHARE));
        opponent.maxHeightProperty().bind(opponent.prefWidthProperty().multiply(OPPONENTS_ASPECT));
        ObservableValue<Boolean> roomy = bothBoards.widthProperty().greaterThan(ROOM_FOR_THE_OPPONENT);
        Views.showWhile(
                model.game()
                        .flatMap(shown ->
                                roomy.map(fits -> fits && shown.course().isPresent())),
                opponent);
    }

    private void fillLegend() {
        Placement corner = Finesse.places(Piece.O).get(0);
        ObservableValue<Mark> played = model.diagram()
                .map(shown -> shown.marks().stream()
                        .filter(Mark.Placed.class::isInstance)
                        .map(Mark.Placed.class::cast)
                        .findFirst()
                        .<Mark>map(mark -> new Mark.Placed(inCorner(mark.place()), mark.colour()))
                        .orElse(new Mark.Placed(corner, "text")));
        legend.add(
                played,
                texts.of(model.lineStep()
                        .map(step -> Message.of(step.intValue() == 0 ? "review.legend.played" : "review.line.name"))),
                boards.appearance());
        legend.add(
                new SimpleObjectProperty<>(new Mark.Better(corner)),
                texts.of("review.legend.better"),
                boards.appearance());
        legend.add(
                new SimpleObjectProperty<>(new Mark.Crossed(corner.cells())),
                texts.of("review.legend.spoilt"),
                boards.appearance());
    }

    private static Placement inCorner(Placement place) {
        Cell cell = place.cells().get(0);
        return place.moved(-cell.x(), -cell.y());
    }

    private void autoplayStep() {
        next();
        if (model.index().get() >= model.moves().size() - 1) {
            autoplay.stop();
        }
    }

    private void retry() {
        model.retry().ifPresent(navigator::retry);
    }

    @FXML
    private void back() {
        navigator.back();
    }

    @FXML
    private void otherPlayer() {
        GameRecord shown = model.replay().getValue();
        if (shown.hasOtherSides()) {
            navigator.review(shown.fromNextSeat());
        }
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
