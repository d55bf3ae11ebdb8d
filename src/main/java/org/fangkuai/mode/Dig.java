package org.fangkuai.mode;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.rules.Family;
import org.fangkuai.rules.Modern;

/** A number of garbage rows, as fast as possible. */
record Dig() implements Mode {
    private static final Option ROWS = Option.Pick.ofNumbers("rows", IntStream.of(10, 18, 100), 18);

    @Override
    public String id() {
        return "dig";
    }

    @Override
    public List<Option> options(Choices choices) {
        return List.of(ROWS);
    }

    @Override
    public Plan plan(Choices choices) {

        return new Plan(
                Family.MODERN,
                Modern.atLevelOne(),
                ClearGarbage.of(choices.number(ROWS)),
                Objective.FASTEST,
                Display.race());
    }
}
