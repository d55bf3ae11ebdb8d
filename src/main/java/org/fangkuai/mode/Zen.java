package org.fangkuai.mode;

import java.util.List;
import org.fangkuai.engine.Goal;
import org.fangkuai.rules.Family;
import org.fangkuai.rules.Modern;

/** No gravity, no timer and no losing. */
record Zen() implements Mode {
    private static final Goal FORGIVING = new Goal() {
        @Override
        public boolean forgivesLoss() {
            return true;
        }
    };

    @Override
    public String id() {
        return "zen";
    }

    @Override
    public Plan plan(Choices choices) {
        Display display = Display.competitive(List.of(Figure.SCORE), Figure.TIME, Figure.PIECES);
        return new Plan(Family.MODERN, Modern.atLevelOne().unhurried(), FORGIVING, Objective.NONE, display);
    }
}
