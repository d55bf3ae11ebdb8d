package org.fangkuai.bot;

import org.fangkuai.board.Piece;
import org.fangkuai.rules.Clear;
import org.fangkuai.rules.Scoring;
import org.fangkuai.rules.Spin;

/** Makes moves in a {@link Situation}, and says what each earns. */
final class Rewards {
    /** In pieces, well above what the longest takes. */
    private static final int LONGEST_RACE = 4000;

    private final Kinds kinds;
    private final Scoring scoring;
    private final float[] weights;

    Rewards(Kinds kinds, Weights given) {
        this.kinds = kinds;
        scoring = kinds.rules.scoring();
        weights = given.toArray();
    }

    /** {@code next} is the piece that this move takes from the queue. */
    float play(Situation at, int move, int next) {
        int kind = MoveCode.kind(move);
        Geometry geometry = kinds.generator(kind).geometry;
        int slot = MoveCode.slot(move);
        int row = MoveCode.row(move);
        int cell = slot / Geometry.STRIDE * Geometry.CELLS;
        geometry.set(at.columns, slot, row);
        at.reserve = at.reserve == kind ? next : at.reserve;
        at.taken++;
        at.landingHeight = 2 * row + geometry.cellY[cell + Geometry.CELLS - 1];
        at.erodedCells = 0;
        long full = Columns.fullRows(at.columns);
        boolean wasted = geometry.piece == Piece.T && (MoveCode.spin(move) != Spin.FULL || Long.bitCount(full) < 2);
        float reward = worth(Feature.PIECE) + (wasted ? worth(Feature.WASTED_T) : 0);
        if (full == 0) {
            at.combo = 0;
            return reward;
        }
        for (int index = cell; index < cell + Geometry.CELLS; index++) {
            at.erodedCells += (int) (full >>> (row + geometry.cellY[index]) & 1) * Long.bitCount(full);
        }
        boolean finishes = at.rowsLeft > 0 && at.rowsLeft <= Long.bitCount(full);
        at.rowsLeft -= Long.bitCount(full);
        return reward
                + clear(at, full, MoveCode.spin(move))
                + (finishes ? worth(Feature.FINISH) * (LONGEST_RACE - at.taken) : 0);
    }

    private float clear(Situation at, long full, Spin spin) {
        int rows = Math.min(4, Long.bitCount(full));
        float reward = worth(Feature.GARBAGE_CLEARED) * Long.bitCount(full & at.garbageRows)
                + switch (spin) {
                    case NONE -> weights[Feature.CLEAR_1.ordinal() + rows - 1];
                    case MINI -> worth(Feature.MINI_CLEAR);
                    case FULL -> weights[Feature.SPIN_1.ordinal() + Math.min(3, rows) - 1];
                };
        Columns.remove(at.columns, full);
        at.garbageRows = Columns.without(at.garbageRows, full);
        long left = 0;
        for (long column : at.columns) {
            left |= column;
        }
        boolean difficult = rows == 4 || spin != Spin.NONE;
        Clear clear = new Clear(rows, spin, left == 0, at.combo, difficult && at.backToBack);
        at.incoming = Math.max(0, at.incoming - scoring.attack(clear));
        at.backToBack = difficult && scoring.hasSpins();
        at.combo++;
        if (clear.perfect() && worth(Feature.PERFECT_CLEAR) != 0) {
            return worth(Feature.PERFECT_CLEAR);
        }
        int comboAttack = scoring.attack(new Clear(1, Spin.NONE, false, clear.combo(), false));
        return reward
                + worth(Feature.COMBO) * comboAttack
                + (clear.backToBack() ? worth(Feature.BACK_TO_BACK_CLEAR) : 0);
    }

    private float worth(Feature feature) {
        return weights[feature.ordinal()];
    }
}
