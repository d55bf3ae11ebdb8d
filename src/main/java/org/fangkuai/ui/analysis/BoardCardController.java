package org.fangkuai.ui.analysis;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.board.Block;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.input.Action;
import org.fangkuai.input.PhysicalKey;
import org.fangkuai.input.Shortcut;
import org.fangkuai.text.Message;
import org.fangkuai.ui.board.BoardController;
import org.fangkuai.ui.controls.CheckedField;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.input.KeyEvents;
import org.fangkuai.ui.input.ScreenKeys;
import org.fangkuai.ui.theme.Palette;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The card that sets up the position: painting, the queue, the hold and gravity. */
public final class BoardCardController extends Controller {
    private static final Map<KeyCode, Cell> ARROWS = Map.of(
            KeyCode.LEFT,
            new Cell(-1, 0),
            KeyCode.RIGHT,
            new Cell(1, 0),
            KeyCode.UP,
            new Cell(0, 1),
            KeyCode.DOWN,
            new Cell(0, -1));
    private static final List<Block> BLOCKS = Stream.concat(
                    Stream.of(Block.GARBAGE), Piece.ALL.stream().map(piece -> new Block(piece, 0)))
            .toList();

    private final AnalysisViewModel model;
    private final PaintViewModel paint;
    private final ScreenKeys keys;

    @FXML
    private Label howToPaint;

    @FXML
    private SegmentedButton colours;

    @FXML
    private CheckBox byKeyboard;

    @FXML
    private CheckedField queue;

    @FXML
    private Label holdName;

    @FXML
    private CheckedField held;

    @FXML
    private CheckBox gravity;

    @FXML
    private Label stuck;

    BoardCardController(AnalysisViewModel model, ScreenKeys keys) {
        super(keys.texts());
        this.model = model;
        this.keys = keys;
        paint = model.paint;
    }

    /** Lets the mouse paint on a board, and the keys too while that is switched on. */
    void paintOn(BoardController board) {
        board.onCell((event, cell) -> {
            if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
                paint.beginStroke(cell, event.isSecondaryButtonDown());
            } else {
                paint.continueStroke(cell);
            }
            if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
                paint.endStroke();
            }
        });
        board.board().addEventFilter(KeyEvent.KEY_PRESSED, this::paintWith);
        board.board().addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode() == KeyCode.SPACE || event.getCode() == KeyCode.DELETE) {
                paint.endStroke();
            }
        });
        board.board().focusedProperty().subscribe(focused -> paint.endStroke());
        paint.byKeyboard.subscribe((before, on) -> {
            model.interrupt();
            board.focusBoard();
        });
    }

    @FXML
    private void initialize() {
        fillColours();
        howToPaint
                .textProperty()
                .bind(texts.of(
                        paint.byKeyboard.map(on -> Message.of(on ? "analysis.paintKeys" : "practice.howToPaint"))));
        byKeyboard.selectedProperty().bindBidirectional(paint.byKeyboard);
        keys.name(byKeyboard, Shortcut.PAINT);
        Consumer<Optional<Message>> refuse =
                some -> model.error.set(some.map(reason -> Message.of("practice.refused", reason)));
        queue.keepRefused();
        queue.edit(model.queue(), model::setQueue, refuse);
        held.edit(model.held(), model::setHeld, refuse);
        Views.showWhile(model.state().specProperty().map(spec -> spec.rules().hasHold()), holdName, held);
        gravity.selectedProperty().subscribe((before, on) -> model.setGravity(on));
        Views.showWhile(model.stuck, stuck);
    }

    /** While the keys paint, none of them reaches the piece. */
    private void paintWith(KeyEvent event) {
        if (!paint.byKeyboard.get() || event.isShortcutDown()) {
            return;
        }
        KeyCode key = event.getCode();
        Cell arrow = ARROWS.get(key);
        Optional<Block> colour = BLOCKS.stream()
                .filter(block -> letterOf(block).equals(key.name()))
                .findFirst();
        boolean playsThePiece = model.actionOf(PhysicalKey.keyboard(KeyEvents.nameOf(event)))
                .flatMap(Action::button)
                .isPresent();
        if (arrow != null) {
            paint.moveCursor(arrow.x(), arrow.y());
        } else if (key == KeyCode.SPACE || key == KeyCode.DELETE) {
            paint.pressAtCursor(key == KeyCode.DELETE);
        } else if (colour.isPresent()) {
            paint.colour.set(colour.get());
        } else if (!playsThePiece) {
            return;
        }
        event.consume();
    }

    private static String letterOf(Block block) {
        return block.piece() == null ? "X" : block.piece().name();
    }

    private void fillColours() {
        Pickers.fill(
                colours,
                BLOCKS,
                each -> texts.of(each.piece() == null ? Message.of("practice.grey") : Message.verbatim(each.piece())),
                paint.colour,
                paint.colour::set);
        for (int index = 0; index < BLOCKS.size(); index++) {
            colours.getButtons()
                    .get(index)
                    .setStyle("-swatch: -" + Palette.nameOf(BLOCKS.get(index).piece()) + ";");
        }
    }
}
