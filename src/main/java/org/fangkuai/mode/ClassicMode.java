package org.fangkuai.mode;

import org.fangkuai.engine.Goal;
import org.fangkuai.rules.Family;

/** The default game. */
record ClassicMode() implements Mode {
    @Override
    public String id() {
        return "classic";
    }

    @Override
    public Plan plan(Choices choices) {
        Display display = Display.scoreAndLevel(Display.Style.PLAIN, Figure.TIME);
        return new Plan(Family.CLASSIC, Family.CLASSIC.usualRules(), Goal.ENDLESS, Objective.SCORE, display);
    }
}
