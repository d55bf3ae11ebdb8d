package org.fangkuai.ui.online;

import org.fangkuai.mode.ModeSpec;

/** What decides the places of a round, and so which figures are worth showing. */
enum Contest {
    /** The last one standing wins. */
    SURVIVAL,
    SPEED,
    SCORE;

    static Contest of(ModeSpec spec) {
        return switch (spec.ranking().order()) {
            case UNRANKED -> SURVIVAL;
            case LOWEST_FIRST -> SPEED;
            case HIGHEST_FIRST -> SCORE;
        };
    }
}
