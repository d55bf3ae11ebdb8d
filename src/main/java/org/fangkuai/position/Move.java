package org.fangkuai.position;

import org.fangkuai.board.Placement;
import org.fangkuai.rules.Spin;

/**
 * Where a piece is to lock.
 *
 * @param hold whether the player presses hold first, and so places the piece that the hold brings in
 */
public record Move(Placement placement, Spin spin, boolean hold) {
    /** A move without a spin or a hold. */
    public static Move to(Placement placement) {
        return new Move(placement, Spin.NONE, false);
    }

    /** Whether this move puts the same piece in the same cells as the other placement. */
    public boolean covers(Placement other) {
        return placement.piece() == other.piece() && placement.cells().equals(other.cells());
    }
}
