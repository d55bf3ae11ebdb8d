package org.fangkuai.position;

import org.fangkuai.board.Placement;
import org.fangkuai.rules.Spin;

/**
 * Where a piece is to lock.
 *
 * @param hold whether it is the piece that a hold brings
 */
public record Move(Placement placement, Spin spin, boolean hold) {
    /** Whether it puts the same piece in the same cells. */
    public boolean covers(Placement other) {
        return placement.piece() == other.piece() && placement.cells().equals(other.cells());
    }
}
