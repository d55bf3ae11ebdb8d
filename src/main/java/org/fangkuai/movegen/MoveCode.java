package org.fangkuai.movegen;

import java.util.List;
import org.fangkuai.rules.Spin;

/**
 * Packs a move into an {@code int}: the piece's kind (see {@link MoveGenerators}), its slot (see {@link PieceTables}),
 * its row and its spin.
 */
public final class MoveCode {
    private static final List<Spin> SPINS = List.of(Spin.values());

    private MoveCode() {}

    static int of(int kind, int slot, int row, Spin spin) {
        return slot | row << 6 | spin.ordinal() << 12 | kind << 14;
    }

    public static int slot(int move) {
        return move & 63;
    }

    public static int row(int move) {
        return move >> 6 & 63;
    }

    public static Spin spin(int move) {
        return SPINS.get(move >> 12 & 3);
    }

    public static int kind(int move) {
        return move >> 14;
    }
}
