package org.fangkuai.mode;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.engine.Goal;
import org.fangkuai.rules.Family;
import org.fangkuai.rules.Modern;

/** Modern rules with a rising level, for 150 rows or for ever. */
record Marathon() implements Mode {
    private static final String ENDLESS = "endless";
    private static final Option LEVEL = Option.Pick.ofNumbers("level", IntStream.rangeClosed(1, 15), 1);
    private static final Option ROWS = new Option.Pick("rows", List.of("150", ENDLESS), "150");

    @Override
    public String id() {
        return "marathon";
    }

    @Override
    public List<Option> options(Choices choices) {
        return List.of(LEVEL, ROWS);
    }

    @Override
    public Plan plan(Choices choices) {
        Goal goal = choices.get(ROWS).equals(ENDLESS) ? Goal.ENDLESS : new ClearRows(choices.number(ROWS));
        Display display = Display.scoreAndLevel(Display.Style.COMPETITIVE, Figure.TIME, Figure.PIECES_A_SECOND);
        return new Plan(Family.MODERN, Modern.rules(choices.number(LEVEL)), goal, Objective.SCORE, display);
    }
}
