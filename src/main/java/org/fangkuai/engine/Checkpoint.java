package org.fangkuai.engine;

import org.fangkuai.board.Board;

/** What an undo restores: a game just before a piece spawns. The clock, the keys and the settings are not part of it. */
public record Checkpoint(Board board, PieceQueue pieceQueue, Counters counters, long garbageRandom, Goal goal) {
    Checkpoint with(Board other) {
        return new Checkpoint(other, pieceQueue, counters, garbageRandom, goal);
    }
}
