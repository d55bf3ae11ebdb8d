package org.fangkuai.rules;

import java.util.List;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Shape;

/** The offsets that a turn tries, in order. */
@FunctionalInterface
public interface Kicks {
    List<Cell> IN_PLACE = List.of(new Cell(0, 0));
    Kicks NONE = (from, to, style) -> IN_PLACE;

    List<Cell> offsets(Shape from, Shape to, KickStyle style);
}
