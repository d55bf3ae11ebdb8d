package org.fangkuai.engine;

import org.fangkuai.board.Board;
import org.fangkuai.board.Placement;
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
     * @param filled the well with the piece in it, before full rows were removed
     * @param sent rows of attack that were left after cancelling incoming garbage
     * @param nextPieceAt when the entry delay ends
     */
    record Locked(long time, Placement piece, Board filled, LineClear clear, int sent, long nextPieceAt)
            implements Event {}

    record LevelReached(int level, long score) implements Event {}

    record GarbageRose() implements Event {}

    /** A loss was forgiven. */
    record BoardEmptied() implements Event {}

    /** Something that happened in the second well of a match. */
    record Rival(Event event) implements Event {}

    record Ended(Outcome outcome) implements Event {}
}
