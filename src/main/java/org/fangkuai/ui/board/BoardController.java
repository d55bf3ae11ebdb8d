package org.fangkuai.ui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.fxml.FXML;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.rules.Gravity;
import org.fangkuai.rules.LevelProgression;
import org.fangkuai.rules.Time;
import org.fangkuai.session.ViewState;
import org.fangkuai.settings.Hud;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.paint.BoardPainter;
import org.fangkuai.ui.paint.BoardPicture;
import org.fangkuai.ui.paint.CanvasPane;
import org.fangkuai.ui.paint.GarbageMeter;
import org.fangkuai.ui.paint.Mark;
import org.fangkuai.ui.paint.PiecePainter;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The board view: one board and its cards. It binds the labels to a {@link GameState}, and gives each Canvas its picture. */
public final class BoardController extends Controller {
    private static final double EMS_PER_PREVIEW = 3.1;
    private static final double EMS_OF_LONE_PREVIEW = 7.6;

    private final BoardViews views;
    private final GameState state;
    private final BoardRole role;
    private final ObjectProperty<List<Mark>> marks = new SimpleObjectProperty<>(List.of());

    private final BooleanProperty bare = new SimpleBooleanProperty();
    private final List<Node> addedCards = new ArrayList<>();
    private final CalloutView callout;
    private final ObservableValue<Hud> hud;

    @FXML
    private BoardLayout layout;

    @FXML
    private Pane boardFrame;

    @FXML
    private CanvasPane boardPane;

    @FXML
    private AnnouncementView announcement;

    @FXML
    private CanvasPane lane;

    @FXML
    private Pane footer;

    @FXML
    private NamePlate namePlate;

    @FXML
    private HBox columnNumbers;

    @FXML
    private Node holdCard;

    @FXML
    private CanvasPane holdPane;

    @FXML
    private Node nextCard;

    @FXML
    private CanvasPane previewPane;

    @FXML
    private Node scoreCard;

    @FXML
    private Label score;

    @FXML
    private Node levelCard;

    @FXML
    private Label level;

    @FXML
    private Label nextLevel;

    @FXML
    private ProgressBar levelProgress;

    BoardController(BoardViews views, GameState state, BoardRole role) {
        super(views.texts());
        this.views = views;
        this.state = state;
        this.role = role;
        callout = new CalloutView(texts, state.viewProperty(), views.appearance());
        hud = views.hud(state);
    }

    /** Loads a view for a board that no other view includes. */
    public Parent load() {
        return Views.load("board.fxml", Parent.class, this);
    }

    /** Moves the focus to the board. The board is not a text field, so an input method does not intercept its keys. */
    public void focusBoard() {
        boardFrame.requestFocus();
    }

    /** The node that has the focus while the keys go to the game. */
    public Node board() {
        return boardFrame;
    }

    public ObjectProperty<List<Mark>> marks() {
        return marks;
    }

    /** Reports each press, drag and release of the mouse on the board, with the nearest cell. */
    public void onCell(BiConsumer<MouseEvent, Cell> listener) {
        EventHandler<MouseEvent> handler = event -> listener.accept(
                event, BoardPainter.cellAt(boardPane, state.specProperty().get().rules(), event.getX(), event.getY()));
        boardPane.setOnMousePressed(handler);
        boardPane.setOnMouseDragged(handler);
        boardPane.setOnMouseReleased(handler);
    }

    /** While this is true, the board has no cards and fills its pane. */
    public BooleanProperty bare() {
        return bare;
    }

    /** Adds a card at the right of the board. It takes up no room while it is not managed. */
    public void addCard(Node card) {
        addedCards.add(Cards.on(HPos.RIGHT, card));
        arrange();
    }

    /** Puts another node in the place of the name and the wins under the board. */
    public void setPlate(Node plate) {
        footer.getChildren().set(0, plate);
    }

    public void layOver(Node node) {
        boardFrame.getChildren().add(node);
    }

    @FXML
    private void initialize() {
        score.textProperty().bind(state.scoreProperty().asString(Locale.ROOT, "%,d"));
        level.textProperty().bind(state.levelProperty().asString());
        bindLevelProgress();
        announcement.follow(texts, state.viewProperty());
        namePlate.follow(
                texts,
                state.viewProperty(),
                role,
                Changes.of(layout.density().map(now -> now == Density.BARE && !bare.get())));
        Pictures pictures = new Pictures(state.viewProperty(), views.appearance());
        BoardPainter.attach(boardPane, pictures.board(marks));
        if (role != BoardRole.THUMBNAIL) {
            PiecePainter.attachCached(previewPane, pictures.previews());
            PiecePainter.attachCached(holdPane, pictures.hold());
        }
        showGarbage(pictures.garbage());
        if (role == BoardRole.STUDIED) {
            numberColumns();
        }
        state.specProperty()
                .flatMap(spec -> hud.flatMap(shown -> bare.map(alone -> List.of(spec, shown, alone))))
                .subscribe(changed -> arrange());
        if (role == BoardRole.OPPONENT || role == BoardRole.THUMBNAIL) {
            boardFrame.setFocusTraversable(false);
        } else {
            layout.setOnMousePressed(event -> focusBoard());
        }
    }

    /** A lesson or a puzzle can bring garbage without an opponent, so its lane shows only when there is some. */
    private void showGarbage(ObservableValue<GarbageMeter> meter) {
        lane.show(meter, GarbageMeter::paint);
        Views.explain(lane, texts.of("card.garbage"));
        state.specProperty().subscribe(spec -> lane.setManaged(spec.seats().hasGarbage() || role == BoardRole.STUDIED));
        state.viewProperty()
                .map(view -> view.spec().seats().hasGarbage()
                        || !view.game().incoming().rows().isEmpty())
                .subscribe(lane::setVisible);
    }

    private void numberColumns() {
        columnNumbers.setManaged(true);
        columnNumbers.setVisible(true);
        for (int column = 1; column <= Board.WIDTH; column++) {
            Label number = Views.label(Integer.toString(column), "hint");
            HBox.setHgrow(number, Priority.ALWAYS);
            columnNumbers.getChildren().add(number);
        }
    }

    private void bindLevelProgress() {
        ObservableValue<Optional<LevelProgression.Step>> step = state.viewProperty()
                .when(Views.isInScene(levelCard))
                .map(ViewState::game)
                .map(game -> game.rules()
                        .levels()
                        .step(game.counters().score(), game.counters().lines()));
        Views.showWhile(step.map(Optional::isPresent), nextLevel.getParent(), levelProgress);
        step.subscribe(known -> known.ifPresent(next -> {
            nextLevel.textProperty().bind(texts.of(next.inLines() ? "level.nextAtRows" : "level.nextAt", next.to()));
            levelProgress.setProgress(next.fraction());
        }));
        Views.explain(
                levelCard, texts.of(() -> speed(state.dropIntervalProperty().get()), state.dropIntervalProperty()));
    }

    private void arrange() {
        ModeSpec spec = state.specProperty().get();
        int previews = spec.rules().previews();
        previewPane.setStyle("-fx-pref-height: " + Math.max(EMS_OF_LONE_PREVIEW, previews * EMS_PER_PREVIEW) + "em;");
        List<Node> cards = new ArrayList<>();
        if (spec.rules().hasHold()) {
            cards.add(Cards.on(HPos.LEFT, holdCard));
        }
        if (previews > 0) {
            cards.add(Cards.on(HPos.RIGHT, nextCard));
        }
        cards.addAll(addedCards);
        if (role == BoardRole.STUDIED) {
            cards.add(Cards.on(HPos.LEFT, callout));
        } else {
            cards.addAll(new Cards(views, state, role, Map.of(Stat.SCORE, scoreCard, Stat.LEVEL, levelCard))
                    .of(spec, hud.getValue(), callout));
        }
        boolean named = role != BoardRole.STUDIED && spec.seats().hasOpponents();
        namePlate.setVisible(named);
        namePlate.setManaged(named);
        Density density = density(spec);
        layout.arrange(BoardPicture.shownRows(spec.rules()), density, density == Density.BARE ? List.of() : cards);
    }

    private Density density(ModeSpec spec) {
        if (bare.get() || role == BoardRole.THUMBNAIL) {
            return Density.BARE;
        }
        if (role == BoardRole.STUDIED) {
            return Density.STUDY;
        }
        return spec.seats().hasOpponents() ? Density.SLIM : Density.FULL;
    }

    private static Message speed(long dropInterval) {
        if (dropInterval == Time.NEVER) {
            return Message.of("level.noFall");
        }
        return dropInterval == Gravity.INSTANT
                ? Message.of("level.instant")
                : Message.of("level.speed", Time.toMillis(dropInterval));
    }
}
