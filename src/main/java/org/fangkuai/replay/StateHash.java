package org.fangkuai.replay;

import org.fangkuai.engine.Counters;
import org.fangkuai.engine.QueuedPiece;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.MatchState;

/** An FNV-1a hash of selected parts of a game's state. Replays store these hashes, so the parts must never change. */
final class StateHash {
    private static final int OFFSET = 0x811C9DC5;
    private static final int PRIME = 0x01000193;
    private static final int NOTHING = -1;

    private int hash = OFFSET;

    private StateHash() {}

    static int of(MatchState match) {
        int hash = 0;
        for (int seat = match.seats() - 1; seat >= 0; seat--) {
            hash = of(match.board(seat)) + PRIME * hash;
        }
        return hash;
    }

    private static int of(Snapshot game) {
        StateHash state = new StateHash();
        Counters counters = game.counters();
        QueuedPiece held = game.pieceQueue().held();
        game.board().rows().forEach(row -> state.add(row.bits()));
        state.add(NOTHING);
        game.piece().ifPresent(piece -> piece.cells().forEach(cell -> state.add(cell.x(), cell.y())));
        state.add(held == null ? NOTHING : held.piece().ordinal());
        game.previews().forEach(next -> state.add(next.piece().ordinal()));
        state.add(
                game.time(),
                counters.score(),
                counters.lines(),
                counters.pieces(),
                counters.attack(),
                game.incoming().rows().size(),
                game.isOver() ? 1 : 0);
        return state.hash;
    }

    private void add(long... values) {
        for (long value : values) {
            for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
                hash = (hash ^ (int) (value >>> shift & 0xFF)) * PRIME;
            }
        }
    }
}
