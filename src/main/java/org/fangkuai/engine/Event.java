package org.fangkuai.engine;

import org.fangkuai.board.Board;
import org.fangkuai.board.Placement;
import org.fangkuai.position.Lock;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.LineClear;

/** Something that happened in a game. Effects, sound and statistics are made from these. */
public sealed interface Event {
    record Pressed(Button button) implements Event {}

    record Spawned(Placement piece) implements Event {}

    record Shifted() implements Event {}

    record Rotated() implements Event {}

    record Held() implements Event {}

    record HardDropped(Placement from, Placement to) implements Event {}

    /**
     * A piece became part of the stack.
     *
     * @param sent the attack, in garbage rows, that was left after cancelling incoming garbage
     * @param nextPieceAt when the entry delay ends
     */
    record Locked(long time, Lock lock, int sent, long nextPieceAt) implements Event {
        public Placement piece() {
            return lock.piece();
        }

        /** The board with the piece in it, before full rows were removed. */
        public Board filled() {
            return lock.filled();
        }

        public LineClear clear() {
            return lock.clear();
        }
    }

    record LevelReached(int level, long score) implements Event {}

    record GarbageRose() implements Event {}

    /** The player topped out in a mode that empties the board instead of ending the game. */
    record BoardEmptied() implements Event {}

    /** The last move that still counted was taken back, and its piece is about to spawn again. */
    record Undone() implements Event {}

    record Ended(Outcome outcome) implements Event {}
}
