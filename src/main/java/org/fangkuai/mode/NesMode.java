package org.fangkuai.mode;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.engine.Goal;
import org.fangkuai.rules.Family;
import org.fangkuai.rules.Nes;

/** The NES rules, with the figures that their players watch. */
record NesMode() implements Mode {
    private static final Option LEVEL =
            Option.Pick.ofNumbers("level", IntStream.concat(IntStream.rangeClosed(0, 19), IntStream.of(29)), 0);

    @Override
    public String id() {
        return "nes";
    }

    @Override
    public List<Option> options(Choices choices) {
        return List.of(LEVEL);
    }

    @Override
    public Plan plan(Choices choices) {
        Display display = Display.scoreAndLevel(
                Display.Style.CONSOLE, Figure.FOURS, Figure.BURNS, Figure.TRANSITION, Figure.DROUGHT);
        return new Plan(Family.NES, Nes.rules(choices.number(LEVEL)), Goal.ENDLESS, Objective.SCORE, display);
    }
}
