package org.fangkuai.ui.paint;

import java.util.Map;
import org.fangkuai.board.Board;
import org.fangkuai.board.Placement;

/** An animation at one point of its course. {@code progress} runs from 0 to 1. */
public sealed interface Effect {
    /** An effect that brightens a part of the well for a moment. */
    sealed interface Flashing extends Effect {}

    /** The path of a hard drop. */
    record Trail(Placement from, Placement to, double progress) implements Flashing {}

    /** A piece that has just locked. */
    record Flash(Placement piece, double progress) implements Flashing {}

    /** Where full rows were, under rules that do not wait for them. */
    record Sweep(Board filled, double progress) implements Flashing {}

    /** A band of light that climbs the well at a new level. */
    record Rise(double progress) implements Flashing {}

    /** Full rows that shrink away during a clear delay. Meanwhile the well is shown as it was at the lock. */
    record Dissolve(Board filled, double progress) implements Effect {}

    /** The well gives a little under a hard drop. */
    record Jolt(double progress) implements Effect {}

    /** Light that wanders over the falling piece. */
    record Shimmer(double progress) implements Effect {}

    /** A steady glow over a stack near the top, from faint to 1. */
    record Danger(double strength) implements Effect {}

    /** A lost game's stack turns to stone, from the floor up. */
    record Petrify(double progress) implements Effect {}

    /** The stack is hidden, apart from the latest pieces.
     *
     * @param opacities of the pieces that can still be seen, by their serial numbers
     */
    record FadedStack(Map<Integer, Double> opacities) implements Effect {}

    /** A new best. */
    record Confetti(double progress) implements Effect {}
}
