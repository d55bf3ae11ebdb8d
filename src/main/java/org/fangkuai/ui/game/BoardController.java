package org.fangkuai.ui.game;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.fxml.FXML;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.input.Device;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.rules.LevelProgression;
import org.fangkuai.session.ViewState;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Names;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.Controller;
import org.fangkuai.ui.kit.Views;
import org.fangkuai.ui.paint.BoardPainter;
import org.fangkuai.ui.paint.BoardPicture;
import org.fangkuai.ui.paint.CanvasPane;
import org.fangkuai.ui.paint.Mark;
import org.fangkuai.ui.paint.PiecePainter;
import org.fangkuai.ui.theme.Appearance;

/** A well with its cards, in play or in a replay. It binds the labels to the {@link GameState}, and gives each Canvas its picture. */
public final class BoardController extends Controller {
    private static final double EMS_A_PREVIEW = 3.7;
    private static final double EMS_OF_LONE_PREVIEW = 7.6;

    /** Whose game it shows. */
    public enum Use {
        PLAYED,
        WATCHED,
        /** Watched too, but played by the bot, whose presses are no one's faults. */
        DEMO,
        RIVAL,
        /** In a review or in practice, where only the pieces have cards. */
        STUDIED
    }

    private final Context context;
    private final ObservableValue<Appearance> appearance;
    private final Use use;
    private final GameState state;
    private final Pictures pictures;
    private final ObjectProperty<List<Mark>> marks = new SimpleObjectProperty<>(List.of());

    @FXML
    private Pane boards;

    @FXML
    private Region winsCard;

    @FXML
    private Label player;

    @FXML
    private Label wins;

    @FXML
    private CalloutView callout;

    @FXML
    private Region splitsCard;

    @FXML
    private Pane splits;

    @FXML
    private BoardLayout layout;

    @FXML
    private Pane boardFrame;

    @FXML
    private CanvasPane boardPane;

    @FXML
    private Region holdCard;

    @FXML
    private CanvasPane holdPane;

    @FXML
    private Region nextCard;

    @FXML
    private CanvasPane previewPane;

    @FXML
    private Region clockCard;

    @FXML
    private Label clockTitle;

    @FXML
    private Label clock;

    @FXML
    private Region goalCard;

    @FXML
    private Label linesLeft;

    @FXML
    private Region scoreCard;

    @FXML
    private Label score;

    @FXML
    private Region levelCard;

    @FXML
    private Label level;

    @FXML
    private Label nextLevel;

    @FXML
    private ProgressBar levelProgress;

    @FXML
    private Region detailsCard;

    @FXML
    private Label rows;

    @FXML
    private VBox details;

    @FXML
    private Region countsCard;

    @FXML
    private CanvasPane countsPane;

    @FXML
    private VBox counts;

    @FXML
    private Region keysCard;

    @FXML
    private GridPane keys;

    public BoardController(Context context, GameState state, ObservableValue<Appearance> appearance, Use use) {
        super(context.texts());
        this.context = context;
        this.state = state;
        this.appearance = appearance;
        this.use = use;
        this.pictures = new Pictures(state.frameProperty(), appearance);
    }

    /** The well takes no composed text, so an input method leaves its keys alone. */
    public void focusBoard() {
        boardFrame.requestFocus();
    }

    /** The node that has the focus while the keys are the game's. */
    public Node board() {
        return boardFrame;
    }

    public ObjectProperty<List<Mark>> marks() {
        return marks;
    }

    /** Tells of each press and drag of the mouse, with the nearest cell. */
    public void onCell(BiConsumer<MouseEvent, Cell> listener) {
        EventHandler<MouseEvent> handler = event -> listener.accept(
                event,
                BoardPainter.cellAt(
                        boardPane, state.specProperty().get().rules().bounds(), event.getX(), event.getY()));
        boardPane.setOnMousePressed(handler);
        boardPane.setOnMouseDragged(handler);
        boardPane.setOnMouseReleased(handler);
    }

    public void layOver(Node node) {
        boardFrame.getChildren().add(node);
    }

    @FXML
    private void initialize() {
        score.textProperty().bind(state.scoreProperty().asString(Locale.ROOT, "%,d"));
        level.textProperty().bind(state.levelProperty().asString());
        rows.textProperty().bind(state.linesProperty().asString(Locale.ROOT, "%,d"));

        bindLevelStep();

        callout.follow(texts, state.frameProperty());
        Splits.attach(splits, state.frameProperty());
        BoardPainter.attach(boardPane, pictures.board(marks));
        PiecePainter.attach(previewPane, pictures.previews());
        PiecePainter.attach(holdPane, pictures.hold());
        PiecePainter.attach(countsPane, pictures.everyPiece());
        Piece.ALL.forEach(
                piece -> counts.getChildren().add(Views.label(StatBindings.count(state, piece), "number", "count")));

        state.specProperty().subscribe(this::arrange);
        KeyHints.attach(
                keys,
                texts,
                state,
                state.bindings(context.settings(), Device.KEYBOARD),
                /* lights= */ use == Use.WATCHED || use == Use.DEMO);
        bindMatch();
    }

    private void bindMatch() {
        wins.textProperty()
                .bind(state.frameProperty()
                        .map(frame -> Integer.toString(frame.stakes().rounds().winsOf(frame.seat()))));
        if (use == Use.RIVAL) {
            player.textProperty()
                    .bind(state.setupProperty()
                            .flatMap(setup -> texts.of(Formats.value(
                                    Names.of(setup.spec().seats().opponents().get(0))))));
            boardFrame.setFocusTraversable(false);
        } else {
            player.textProperty().bind(texts.of("card.wins"));
            boards.setOnMousePressed(event -> focusBoard());
        }
        if (use != Use.RIVAL && use != Use.STUDIED) {
            RivalBoard.attach(boards, context, state, appearance);
        }
    }

    private void bindLevelStep() {
        ObservableValue<Optional<LevelProgression.Step>> step = state.frameProperty()
                .map(ViewState::game)
                .map(game -> game.rules()
                        .levels()
                        .step(game.counters().score(), game.counters().lines()));
        step.subscribe(known -> known.ifPresent(next -> {
            nextLevel.textProperty().bind(texts.of(next.inLines() ? "level.nextAtRows" : "level.nextAt", next.to()));
            levelProgress.setProgress(next.fraction());
        }));
        Views.explain(
                levelCard,
                texts.of(() -> StatBindings.speed(state.dropIntervalProperty().get()), state.dropIntervalProperty()));
    }

    /** Shows the cards that a mode asks for. */
    private void arrange(ModeSpec spec) {
        int previews = spec.rules().previews();
        BoardLayout.Cut cut = use == Use.STUDIED
                ? BoardLayout.Cut.STUDY
                : spec.seats().hasOpponents() ? BoardLayout.Cut.SLIM : BoardLayout.Cut.FULL;
        layout.setShape(BoardPicture.shownRows(spec.rules().bounds()), cut);
        layout.getChildren().stream().skip(1).forEach(card -> card.setManaged(false));
        place(holdCard, spec.rules().hasHold(), HPos.LEFT);
        place(nextCard, previews > 0, HPos.RIGHT);
        previewPane.setStyle("-fx-pref-height: " + Math.max(EMS_OF_LONE_PREVIEW, previews * EMS_A_PREVIEW) + "em;");
        if (use != Use.STUDIED) {
            arrangeStats(spec);
            Details.fill(details, texts, state, /* withBest= */ use == Use.PLAYED, /* withFinesse= */ use != Use.DEMO);
        }
    }

    /** A long queue or a hold sends the figures to the left. */
    private void arrangeStats(ModeSpec spec) {
        HudSpec display = spec.hud();
        List<Stat> headlines = display.headlines();
        Stat timer = headlines.contains(Stat.TIME_LEFT) ? Stat.TIME_LEFT : Stat.STOPWATCH;
        HPos stats = spec.rules().previews() > 1 || spec.rules().hasHold() ? HPos.LEFT : HPos.RIGHT;
        place(winsCard, spec.seats().hasOpponents(), HPos.LEFT);
        place(clockCard, headlines.contains(timer), stats);
        place(goalCard, headlines.contains(Stat.LINES_LEFT), stats);
        place(scoreCard, headlines.contains(Stat.SCORE), stats);
        place(levelCard, headlines.contains(Stat.LEVEL), stats);
        place(splitsCard, spec.hud().shows(HudSpec.Extra.SPLITS), stats);
        place(detailsCard, !spec.seats().hasOpponents(), stats);
        place(countsCard, display.shows(HudSpec.Extra.PIECE_COUNTS) && stats == HPos.RIGHT, HPos.LEFT);
        place(
                keysCard,
                !spec.seats().hasOpponents(),
                stats == HPos.LEFT || display.shows(HudSpec.Extra.DOS_SCREEN) ? HPos.RIGHT : HPos.LEFT);
        clockTitle.textProperty().bind(texts.of("card." + Names.of(timer)));
        follow(clock, timer, clockCard);
        follow(linesLeft, Stat.LINES_LEFT, goalCard);
    }

    /** A label that changes makes the window be drawn again, even on a card that is hidden. */
    private void follow(Label label, Stat stat, Region card) {
        label.textProperty().unbind();
        if (card.isManaged()) {
            label.textProperty().bind(StatBindings.of(state, stat));
        }
    }

    private static void place(Region card, boolean wanted, HPos side) {
        card.setManaged(wanted);
        BoardLayout.setSide(card, side);
    }
}
