package org.fangkuai.bot.eval;

import org.fangkuai.board.Piece;
import org.fangkuai.movegen.Bitboard;
import org.fangkuai.movegen.MoveCode;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.PieceTables;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Scoring;
import org.fangkuai.rules.Spin;

/** Makes moves in a {@link SearchState}, and says what each earns. */
public final class Rewards {
    /** In pieces, well above what the longest takes. */
    private static final int LONGEST_RACE = 4000;

    private final MoveGenerators generators;
    private final Scoring scoring;
    private final float[] weights;

    public Rewards(MoveGenerators generators, Weights given) {
        this.generators = generators;
        scoring = generators.rules.scoring();
        weights = given.toArray();
    }

    /** {@code next} is the piece that this move takes from the queue. */
    public float play(SearchState at, int move, int next) {
        int kind = MoveCode.kind(move);
        PieceTables tables = generators.generator(kind).tables;
        int slot = MoveCode.slot(move);
        int row = MoveCode.row(move);
        int cell = slot / PieceTables.STRIDE * PieceTables.CELLS;
        tables.set(at.columns, slot, row);
        at.held = at.held == kind ? next : at.held;
        at.taken++;
        at.landingHeight = 2 * row + tables.cellY[cell + PieceTables.CELLS - 1];
        at.erodedCells = 0;
        long full = Bitboard.fullRows(at.columns);
        boolean wasted = tables.piece == Piece.T && (MoveCode.spin(move) != Spin.FULL || Long.bitCount(full) < 2);
        float reward = worth(Feature.PIECE) + (wasted ? worth(Feature.WASTED_T) : 0);
        if (full == 0) {
            at.combo = 0;
            return reward;
        }
        for (int index = cell; index < cell + PieceTables.CELLS; index++) {
            at.erodedCells += (int) (full >>> (row + tables.cellY[index]) & 1) * Long.bitCount(full);
        }
        boolean finishes = at.linesLeft > 0 && at.linesLeft <= Long.bitCount(full);
        at.linesLeft -= Long.bitCount(full);
        return reward
                + clear(at, full, MoveCode.spin(move))
                + (finishes ? worth(Feature.FINISH) * (LONGEST_RACE - at.taken) : 0);
    }

    private float clear(SearchState at, long full, Spin spin) {
        int rows = Math.min(4, Long.bitCount(full));
        float reward = worth(Feature.GARBAGE_CLEARED) * Long.bitCount(full & at.garbageRows)
                + switch (spin) {
                    case NONE -> weights[Feature.CLEAR_1.ordinal() + rows - 1];
                    case MINI -> worth(Feature.MINI_CLEAR);
                    case FULL -> weights[Feature.SPIN_1.ordinal() + Math.min(3, rows) - 1];
                };
        Bitboard.remove(at.columns, full);
        at.garbageRows = Bitboard.without(at.garbageRows, full);
        long left = 0;
        for (long column : at.columns) {
            left |= column;
        }
        boolean difficult = rows == 4 || spin != Spin.NONE;
        LineClear clear = new LineClear(rows, spin, left == 0, at.combo, difficult && at.backToBack);
        at.incoming = Math.max(0, at.incoming - scoring.attack(clear));
        at.backToBack = difficult && scoring.hasSpins();
        at.combo++;
        if (clear.perfect() && worth(Feature.PERFECT_CLEAR) != 0) {
            return worth(Feature.PERFECT_CLEAR);
        }
        int comboAttack = scoring.attack(new LineClear(1, Spin.NONE, false, clear.combo(), false));
        return reward
                + worth(Feature.COMBO) * comboAttack
                + (clear.backToBack() ? worth(Feature.BACK_TO_BACK_CLEAR) : 0);
    }

    private float worth(Feature feature) {
        return weights[feature.ordinal()];
    }
}
