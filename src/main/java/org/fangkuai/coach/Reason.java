package org.fangkuai.coach;

import java.util.List;
import java.util.Optional;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.text.Message;

/**
 * Why a placement is worse than another.
 *
 * @param detail the column, piece or number that the sentence names
 * @param cells the cells to highlight on the board
 */
public record Reason(Fault fault, Object detail, List<Cell> cells) {
    static Optional<Reason> when(boolean applies, Fault fault, Object detail) {
        return applies ? Optional.of(of(fault, detail)) : Optional.empty();
    }

    static Reason of(Fault fault, Object detail) {
        return new Reason(fault, detail, List.of());
    }

    /** Creates a reason that names the number of the given cells and their columns. */
    static Reason about(Fault fault, List<Cell> cells) {
        return new Reason(fault, Message.of("fault.holes", cells.size(), MoveText.columns(cells)), cells);
    }

    Message sentence(Piece played) {
        return Message.of(fault.key("reason"), played.name(), detail);
    }
}
