package org.fangkuai.exchange.imported;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.fangkuai.board.Piece;
import org.jspecify.annotations.Nullable;

/** The queue and the hold of a game whose pieces come in bags. */
public final class BagQueue {
    /** A log needs the previews of the last piece, and the rest of their bag. */
    private static final int AHEAD = 14;

    private final Supplier<List<Piece>> bags;
    private final List<Piece> dealt = new ArrayList<>();
    private int taken;
    private @Nullable Piece held;

    public BagQueue(List<Piece> firstBag, Supplier<List<Piece>> laterBags) {
        bags = laterBags;
        dealt.addAll(firstBag);
    }

    public Piece next() {
        while (dealt.size() <= taken + AHEAD) {
            dealt.addAll(bags.get());
        }
        return dealt.get(taken++);
    }

    /** Puts a piece in hold, and returns the piece that comes in its place. */
    public Piece hold(Piece piece) {
        Piece other = held == null ? next() : held;
        held = piece;
        return other;
    }

    public List<Piece> dealt() {
        return List.copyOf(dealt);
    }
}
