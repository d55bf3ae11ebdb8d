package org.fangkuai.mode;

import org.fangkuai.engine.Goal;
import org.fangkuai.rules.Family;

/** The Retro rules on a DOS screen. */
record RetroMode() implements Mode {
    @Override
    public String id() {
        return "retro";
    }

    @Override
    public Plan plan(Choices choices) {
        Display display = Display.scoreAndLevel(Display.Style.DOS, Figure.TIME);
        return new Plan(Family.RETRO, Family.RETRO.usualRules(), Goal.ENDLESS, Objective.SCORE, display);
    }
}
