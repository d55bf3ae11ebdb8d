package org.fangkuai.exchange.jstris;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.exchange.imported.BagQueue;

/** Deals the pieces of a Jstris game. */
final class Bags {
    private static final List<Piece> BAG = BoardText.parsePieces("IOTLJSZ", Piece.ALL.size());
    private static final double FIRST_VERSION_TO_SWAP_ONLY_IN_SPRINT = 3.3;

    private Bags() {}

    static BagQueue of(JstrisSettings settings) {
        Alea random = new Alea(settings.seed());
        List<Piece> first = bag(random);
        boolean twoSkewed = isSkewed(first.get(0)) && isSkewed(first.get(1));
        if (settings.mode() == JstrisMode.SPRINT && isSkewed(first.get(0))) {
            Collections.swap(first, 0, twoSkewed ? 2 : 1);
        } else if (twoSkewed
                && settings.mode() != JstrisMode.PRACTICE
                && settings.version() < FIRST_VERSION_TO_SWAP_ONLY_IN_SPRINT) {
            Collections.swap(first, 0, 2);
        }
        return new BagQueue(first, () -> bag(random));
    }

    private static List<Piece> bag(Alea random) {
        List<Piece> left = new ArrayList<>(BAG);
        List<Piece> drawn = new ArrayList<>();
        while (!left.isEmpty()) {
            drawn.add(left.remove((int) (random.next() * left.size())));
        }
        return drawn;
    }

    private static boolean isSkewed(Piece piece) {
        return piece == Piece.S || piece == Piece.Z;
    }
}
