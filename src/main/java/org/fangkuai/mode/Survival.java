package org.fangkuai.mode;

import java.util.List;
import org.fangkuai.rules.Family;
import org.fangkuai.rules.Modern;

/** As long as possible against garbage that rises ever faster. */
record Survival() implements Mode {
    @Override
    public String id() {
        return "survival";
    }

    @Override
    public Plan plan(Choices choices) {
        Display display = Display.competitive(
                List.of(Figure.STOPWATCH), Figure.PIECES, Figure.PIECES_A_SECOND, Figure.ATTACK_A_MINUTE);
        return new Plan(Family.MODERN, Modern.atLevelOne(), RisingGarbage.START, Objective.LONGEST, display);
    }
}
