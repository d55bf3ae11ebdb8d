package org.fangkuai.solver;

import java.util.Arrays;
import org.fangkuai.board.Piece;

/** Orders of pieces that are known to solve one problem. Many queues can give the same order, so each search serves many. */
final class KnownOrders {
    private static final int KINDS = Piece.ALL.size();

    /** The trie stops growing here, at about 30 MB. */
    private static final int MAX_NODES = 1 << 20;

    private final int pieces;
    private final boolean hold;
    private int[] children = new int[64 * KINDS];
    private int nodes = 1;

    KnownOrders(int pieces, boolean hold) {
        this.pieces = pieces;
        this.hold = hold;
    }

    void add(long order) {
        if (nodes + pieces > MAX_NODES) {
            return;
        }
        if ((nodes + pieces) * KINDS > children.length) {
            children = Arrays.copyOf(children, 2 * children.length);
        }
        int node = 0;
        for (int index = 0; index < pieces; index++) {
            int edge = node * KINDS + PackedQueue.piece(order, index);
            if (children[edge] == 0) {
                children[edge] = nodes++;
            }
            node = children[edge];
        }
    }

    boolean solves(long queue) {
        return solves(0, queue, pieces);
    }

    private boolean solves(int node, long queue, int left) {
        for (int choice = PackedQueue.choices(queue, hold) - 1; choice >= 0 && left > 0 && queue != 0; choice--) {
            int child = children[node * KINDS + PackedQueue.piece(queue, choice)];
            if (child != 0 && solves(child, PackedQueue.without(queue, choice), left - 1)) {
                return true;
            }
        }
        return left == 0;
    }
}
