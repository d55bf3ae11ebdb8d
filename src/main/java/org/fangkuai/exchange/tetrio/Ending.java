package org.fangkuai.exchange.tetrio;

import org.fangkuai.engine.Outcome;

/** Why a game ended, as its file says. */
enum Ending {
    GOAL,
    WIN,
    TOP_OUT,
    /** The player gave up, left, or lost the connection. */
    OTHER;

    static Ending named(String reason) {
        return switch (reason) {
            case "clear" -> GOAL;
            case "winner" -> WIN;
            case "topout", "topout_clear", "garbagesmash" -> TOP_OUT;
            default -> OTHER;
        };
    }

    Outcome outcome() {
        return switch (this) {
            case GOAL, WIN -> Outcome.FINISHED;
            case TOP_OUT -> Outcome.LOST;
            case OTHER -> Outcome.ENDED;
        };
    }
}
