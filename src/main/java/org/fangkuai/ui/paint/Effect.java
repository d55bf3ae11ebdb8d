package org.fangkuai.ui.paint;

import java.util.Map;
import org.fangkuai.board.Board;
import org.fangkuai.board.Placement;

/** An animation at one moment. {@code progress} runs from 0 to 1. */
public sealed interface Effect {
    /** An effect that is drawn over the stack. The others change how the stack or the piece is drawn. */
    sealed interface Drawn extends Effect {}

    /** An effect that briefly brightens part of the board. */
    sealed interface Flashing extends Drawn {}

    /** The path of a hard drop. */
    record Trail(Placement from, Placement to, double progress) implements Flashing {}

    /** A flash on a piece that has just locked. */
    record Flash(Placement piece, double progress) implements Flashing {}

    /** A flash where lines were cleared, under rules that have no line clear delay. */
    record Sweep(Board filled, double progress) implements Flashing {}

    /** A band of light that moves up the board when a new level is reached. */
    record Rise(double progress) implements Flashing {}

    /**
     * Full rows that shrink away during the line clear delay. Meanwhile the board is shown as it was when the piece
     * locked.
     */
    record Dissolve(Board filled, double progress) implements Drawn {}

    /** The stack dips slightly after a hard drop. */
    record Jolt(double progress) implements Effect {}

    /** A wave of light that moves over the falling piece. */
    record Shimmer(double progress) implements Effect {}

    /** A steady glow while the stack is near the top. {@code strength} grows to 1 as the stack rises. */
    record Danger(double strength) implements Effect {}

    /** A lost game's stack turns to stone, from the floor up. */
    record Petrify(double progress) implements Effect {}

    /**
     * The stack is hidden, apart from the latest pieces.
     *
     * @param opacities the opacity of each piece that is still visible, by its serial number
     */
    record FadedStack(Map<Integer, Double> opacities) implements Effect {}

    /** Confetti for a new personal best. */
    record Confetti(double progress) implements Drawn {}

    /** Sparks that fly up from the floor after a perfect clear. */
    record Fountain(double progress) implements Drawn {}
}
