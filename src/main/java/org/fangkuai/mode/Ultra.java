package org.fangkuai.mode;

import java.util.List;
import org.fangkuai.engine.Goal;
import org.fangkuai.rules.Family;
import org.fangkuai.rules.Modern;
import org.fangkuai.rules.Time;

/** As many points as possible in two minutes. */
record Ultra() implements Mode {
    private static final Goal TWO_MINUTES = new TimeLimit(120 * Time.SECOND);

    @Override
    public String id() {
        return "ultra";
    }

    @Override
    public Plan plan(Choices choices) {
        Display display = Display.competitive(
                List.of(Figure.TIME_LEFT, Figure.SCORE),
                Figure.PIECES_A_SECOND,
                Figure.KEYS_A_PIECE,
                Figure.ATTACK_A_MINUTE);
        return new Plan(Family.MODERN, Modern.atLevelOne(), TWO_MINUTES, Objective.SCORE_IN_TIME, display);
    }
}
