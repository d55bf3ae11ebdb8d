package org.fangkuai.rules;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;

/** Which locks count as spins. A piece is immobile if it cannot move left, right or up. */
public enum SpinRule {
    NONE,
    /** A T that was rotated into a place with three filled corners. */
    T_SPINS,
    /** As {@link #T_SPINS}, but the far kick makes a full spin only when it moves the T down. */
    T_ONLY,
    /** As {@link #T_ONLY}, and any other piece that was rotated into a place where it is immobile is a mini spin. */
    ALL_MINI,
    /** As {@link #ALL_MINI}, and an immobile T with fewer than three filled corners is a mini spin too. */
    ALL_MINI_PLUS;

    private static final List<Cell> CORNERS_CLOCKWISE = Cell.parseAll("-1,1 1,1 1,-1 -1,-1");
    private static final List<Cell> WAYS_OUT = Cell.parseAll("-1,0 1,0 0,1");

    /** Whether this piece can spin by the corners around it. */
    public boolean countsCorners(Piece piece) {
        return this != NONE && piece == Piece.T;
    }

    /** Whether this piece can spin by being immobile. */
    public boolean countsImmobile(Piece piece) {
        return this == ALL_MINI_PLUS || (this == ALL_MINI && piece != Piece.T);
    }

    /** Whether the far kick makes a full spin. It moves a T down exactly when the T ends up upright. */
    public boolean countsFarKick(boolean upright) {
        return upright || this == T_SPINS;
    }

    /** Returns the kind of spin that a piece makes by locking. The board does not contain the piece yet. */
    public Spin of(Board board, Placement piece, LastMove lastMove) {
        if (lastMove == LastMove.NO_ROTATION) {
            return Spin.NONE;
        }
        if (countsCorners(piece.piece()) && filledCorners(board, piece, 4) >= 3) {
            boolean upright = piece.shape().height() > piece.shape().width();
            boolean far = lastMove == LastMove.FAR_KICK && countsFarKick(upright);
            return far || filledCorners(board, piece, 2) == 2 ? Spin.FULL : Spin.MINI;
        }
        return countsImmobile(piece.piece()) && isImmobile(board, piece) ? Spin.MINI : Spin.NONE;
    }

    private static boolean isImmobile(Board board, Placement piece) {
        return WAYS_OUT.stream()
                .map(way -> piece.moved(way.x(), way.y()).cells())
                .noneMatch(cells -> cells.stream().allMatch(cell -> board.isFree(cell.x(), cell.y())));
    }

    /**
     * Counts the filled cells among the T's first {@code count} corners, beginning with the two that the T points
     * toward.
     */
    private static long filledCorners(Board board, Placement piece, int count) {
        int first = piece.shape().orientation().ordinal();
        return IntStream.range(first, first + count)
                .mapToObj(index -> CORNERS_CLOCKWISE.get(index % CORNERS_CLOCKWISE.size()))
                .filter(corner -> !board.isFree(piece.x() + corner.x(), piece.y() + corner.y()))
                .count();
    }
}
