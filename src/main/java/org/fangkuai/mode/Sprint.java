package org.fangkuai.mode;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.rules.Family;
import org.fangkuai.rules.Modern;

/** A number of rows, as fast as possible. */
record Sprint() implements Mode {
    private static final Option ROWS = Option.Pick.ofNumbers("rows", IntStream.of(20, 40, 100), 40);

    @Override
    public String id() {
        return "sprint";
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
                new ClearRows(choices.number(ROWS)),
                Objective.FASTEST,
                Display.race());
    }
}
