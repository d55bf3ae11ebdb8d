package org.fangkuai.mode;

import java.util.List;
import java.util.Optional;

/** Who plays an opponent's board: the built-in bot at one of five levels, a person or an external program. */
public enum Opponent {
    NOVICE,
    CASUAL,
    SKILLED,
    EXPERT,
    MASTER,
    /** A second player, on the same keyboard or with a gamepad. */
    PERSON,
    /** An external program, chosen by the player, that speaks the Tetris Bot Protocol. */
    PROGRAM;

    /** The levels of the built-in bot, from the weakest. */
    public static final List<Opponent> BOT_LEVELS = List.of(NOVICE, CASUAL, SKILLED, EXPERT, MASTER);

    /** Pieces per second, and attack per minute. */
    public record Pace(double pps, double apm) {}

    /** How a built-in opponent plays when nobody attacks it. docs/performance.md says how this is measured. */
    public Optional<Pace> pace() {
        return switch (this) {
            case NOVICE -> Optional.of(new Pace(0.3, 1));
            case CASUAL -> Optional.of(new Pace(0.6, 15));
            case SKILLED -> Optional.of(new Pace(1.2, 43));
            case EXPERT -> Optional.of(new Pace(2.0, 93));
            case MASTER -> Optional.of(new Pace(3.9, 246));
            case PERSON, PROGRAM -> Optional.empty();
        };
    }
}
