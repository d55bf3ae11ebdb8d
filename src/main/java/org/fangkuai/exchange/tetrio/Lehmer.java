package org.fangkuai.exchange.tetrio;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.exchange.imported.BagQueue;

/** TETR.IO's random numbers. One generator deals the pieces, and a second with the same seed places garbage holes. */
final class Lehmer {
    private static final long MODULUS = 2_147_483_647L;
    private static final long MULTIPLIER = 16_807;
    private static final List<Piece> BAG = BoardText.parsePieces("ZLOSIJT", Piece.ALL.size());
    private static final Set<Piece> BAD_STARTS = Set.of(Piece.S, Piece.Z, Piece.O);

    private long state;

    Lehmer(long seed) {
        long rest = seed % MODULUS;
        state = rest > 0 ? rest : rest + MODULUS - 1;
    }

    /** Returns the pieces of a game. With {@code goodStart}, the first piece is never S, Z or O. */
    static BagQueue pieces(long seed, boolean goodStart) {
        Lehmer random = new Lehmer(seed);
        List<Piece> first = random.bag();
        while (goodStart && BAD_STARTS.contains(first.get(0))) {
            Collections.rotate(first, -1);
        }
        return new BagQueue(first, random::bag);
    }

    /** Returns a number from 0 up to, but not including, 1. */
    double next() {
        state = state * MULTIPLIER % MODULUS;
        // One negative seed leads to the state 0, which would otherwise give a number below 0.
        return Math.max(0, state - 1) / (MODULUS - 1.0);
    }

    private List<Piece> bag() {
        List<Piece> bag = new ArrayList<>(BAG);
        for (int index = bag.size() - 1; index > 0; index--) {
            Collections.swap(bag, index, (int) (next() * (index + 1)));
        }
        return bag;
    }
}
