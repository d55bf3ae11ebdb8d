package org.fangkuai.replay;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.board.Piece;
import org.fangkuai.engine.PieceQueue;
import org.fangkuai.engine.QueuedPiece;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.SevenBag;
import org.jspecify.annotations.Nullable;

/**
 * The hold and the previews at one moment of a game whose pieces are all known.
 *
 * @param all every piece of the game, in whole bags
 * @param taken how many of them have left the queue
 * @param current the falling piece, or the piece that a hold is about to give back
 */
record DealtPieces(
        List<Piece> all,
        int taken,
        @Nullable QueuedPiece current,
        @Nullable QueuedPiece held,
        boolean holdUsed) {
    private static final int BAG = Piece.ALL.size();

    static DealtPieces of(List<Piece> all) {
        return new DealtPieces(all, 0, null, null, false);
    }

    DealtPieces afterSpawn(RuleSet rules) {
        return current == null ? new DealtPieces(all, taken + 1, queued(taken, rules), held, holdUsed) : this;
    }

    DealtPieces afterHold() {
        return new DealtPieces(all, taken, /* current= */ held, /* held= */ current, true);
    }

    DealtPieces afterLock() {
        return new DealtPieces(all, taken, null, held, false);
    }

    /** Returns the queue as the player saw it. Of the pieces beyond the previews it knows only what the bag holds. */
    PieceQueue queue(RuleSet rules, long seed) {
        int seen = taken + Math.max(1, rules.previews());
        List<QueuedPiece> previews = IntStream.range(taken, seen)
                .mapToObj(index -> queued(index, rules))
                .toList();
        List<Piece> drawn = all.subList(seen - seen % BAG, seen);
        SevenBag bag = new SevenBag(
                Piece.ALL.stream().filter(piece -> !drawn.contains(piece)).toList());
        int serial = current == null ? 0 : current.serial();
        return new PieceQueue(previews, serial, held, holdUsed, new PieceQueue.Source(bag, seed + seen, seen));
    }

    private QueuedPiece queued(int index, RuleSet rules) {
        return new QueuedPiece(rules.rotation().spawnShape(all.get(index)), index);
    }
}
