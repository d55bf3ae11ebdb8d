package org.fangkuai.ui.practice;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.input.MouseEvent;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.session.PracticeSession;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.theme.Palette;

/** Paints a practice board with the mouse. A stroke that begins on a cell of its own colour, or with the right button, erases. */
final class BoardEditor {
    private final PracticeViewModel model;
    private final PracticeSession bench;
    private final ObjectProperty<Block> block = new SimpleObjectProperty<>(Block.GARBAGE);
    private Optional<Cell> last = Optional.empty();
    private boolean erases;

    BoardEditor(PracticeViewModel model, PracticeSession bench) {
        this.model = model;
        this.bench = bench;
    }

    /** Fills in a button for each colour. */
    void offerColours(SegmentedButton buttons, Texts texts) {
        List<Block> blocks = Stream.concat(
                        Stream.of(Block.GARBAGE), Piece.ALL.stream().map(piece -> new Block(piece, 0)))
                .toList();
        Pickers.fill(
                buttons,
                blocks,
                each -> texts.of(each.piece() == null ? Message.of("practice.grey") : Message.verbatim(each.piece())),
                block,
                block::set);
        for (int index = 0; index < blocks.size(); index++) {
            Piece piece = blocks.get(index).piece();
            buttons.getButtons().get(index).setStyle("-swatch: -" + Palette.nameOf(piece) + ";");
        }
    }

    void accept(MouseEvent event, Cell cell) {
        if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            last = Optional.empty();
            erases = event.isSecondaryButtonDown()
                    || bench.editable()
                            .board()
                            .blockAt(cell)
                            .filter(there -> there.piece() == block.get().piece())
                            .isPresent();
        }
        if (!last.equals(Optional.of(cell))) {
            List<Cell> cells = between(last.orElse(cell), cell);
            model.act(() -> bench.edit(editable -> editable.with(painted(editable.board(), cells)), last.isPresent()));
            last = Optional.of(cell);
        }
    }

    private Board painted(Board board, List<Cell> cells) {
        return erases ? board.without(cells) : board.without(cells).with(cells, block.get());
    }

    /** A quick mouse leaps over cells. */
    private static List<Cell> between(Cell from, Cell to) {
        int steps = Math.max(1, Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y())));
        return IntStream.rangeClosed(0, steps)
                .mapToObj(step -> from.plus(
                        Math.round((float) (to.x() - from.x()) * step / steps),
                        Math.round((float) (to.y() - from.y()) * step / steps)))
                .distinct()
                .toList();
    }
}
