package org.fangkuai.engine;

import org.fangkuai.board.Placement;
import org.fangkuai.rules.LastMove;

/**
 * The falling piece, with the history that gravity, locking and spin detection need.
 *
 * @param steppedAt when it spawned or last stepped down
 * @param movedAt when it last moved in any way
 * @param leftGroundAt when it last stopped resting on the stack, or when it spawned if it never has
 */
public record ActivePiece(
        Placement placement,
        LastMove lastMove,
        boolean resting,
        long steppedAt,
        long movedAt,
        long leftGroundAt,
        Depth depth) {

    /**
     * The lowest row that the piece has reached, and what has happened since it got there.
     *
     * @param landed whether the piece has rested on the stack
     * @param resets how many times it was shifted or rotated after it landed
     * @param lifts how many times a kick has lifted it
     */
    public record Depth(int row, boolean landed, int resets, int lifts) {
        static Depth reached(Placement placement, boolean resting) {
            return new Depth(placement.bottom(), resting, 0, 0);
        }

        Depth after(Placement from, Placement to, boolean resting, boolean byPlayer) {
            if (to.bottom() < row) {
                return reached(to, resting);
            }
            return new Depth(
                    row,
                    landed || resting,
                    resets + (byPlayer && landed ? 1 : 0),
                    lifts + (byPlayer && to.y() > from.y() ? 1 : 0));
        }
    }

    static ActivePiece spawned(Placement placement, boolean resting, long now) {
        return new ActivePiece(
                placement, LastMove.NO_ROTATION, resting, now, now, now, Depth.reached(placement, resting));
    }

    /** Returns the piece after a shift or a rotation. */
    ActivePiece shiftedOrRotated(Placement to, LastMove move, boolean rests, long now) {
        long leftGround = resting && !rests ? now : leftGroundAt;
        return new ActivePiece(to, move, rests, steppedAt, now, leftGround, depth.after(placement, to, rests, true));
    }

    ActivePiece lowered(Placement to, boolean rests, long now) {
        return new ActivePiece(
                to, LastMove.NO_ROTATION, rests, now, now, leftGroundAt, depth.after(placement, to, rests, false));
    }

    /**
     * Returns the piece after garbage rose under it. Its lowest row is measured against the stack, so that row rises
     * too.
     */
    ActivePiece overGarbage(Placement to, boolean rests, long now) {
        Depth raised =
                new Depth(Math.min(depth.row + 1, to.bottom()), depth.landed || rests, depth.resets, depth.lifts);
        return new ActivePiece(to, lastMove, rests, steppedAt, resting ? movedAt : now, leftGroundAt, raised);
    }

    /** Returns the piece after the goal replaced the stack under it. */
    ActivePiece overNewStack(boolean rests, long now) {
        return rests == resting ? this : new ActivePiece(placement, lastMove, rests, now, now, now, depth);
    }
}
