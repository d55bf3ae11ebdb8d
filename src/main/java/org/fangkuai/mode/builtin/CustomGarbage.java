package org.fangkuai.mode.builtin;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.engine.Goal;
import org.fangkuai.mode.HelpSection;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.goals.GarbageHoles;
import org.fangkuai.mode.goals.RisingGarbage;
import org.fangkuai.rules.Time;

/** The garbage of a custom game, and the options that choose it. */
record CustomGarbage(int startingRows, RisingGarbage.Pace pace, int messiness) {
    private static final String OFF = "off";

    /** The most leaves three free rows on the shortest board. */
    private static final int MAX_STARTING_ROWS = 12;

    static final Option STARTING_ROWS = Option.Pick.ofNumbers(
                    "garbageRows", IntStream.rangeClosed(0, MAX_STARTING_ROWS), 0)
            .asAddedLater();
    static final Option SECONDS_PER_ROW = new Option.Pick(
                    "garbageEvery", List.of(OFF, "1", "2", "3", "4", "5", "7", "10", "15", "20", "30"), OFF)
            .asAddedLater();
    static final Option MESSINESS = Option.Pick.ofNumbers(
                    "messiness", IntStream.of(0, 10, 25, 50, 75, GarbageHoles.ALWAYS), GarbageHoles.ALWAYS)
            .asAddedLater();

    static CustomGarbage of(OptionValues choices) {
        return new CustomGarbage(
                choices.number(STARTING_ROWS),
                choices.get(SECONDS_PER_ROW).equals(OFF)
                        ? RisingGarbage.Pace.NEVER
                        : RisingGarbage.Pace.steady(choices.number(SECONDS_PER_ROW) * Time.SECOND),
                choices.number(MESSINESS));
    }

    boolean isNone() {
        return startingRows == 0 && pace.equals(RisingGarbage.Pace.NEVER);
    }

    CustomGarbage risingAt(RisingGarbage.Pace other) {
        return new CustomGarbage(startingRows, other, messiness);
    }

    GarbageHoles holes() {
        return GarbageHoles.of(messiness);
    }

    Goal addTo(Goal goal) {
        return isNone() ? goal : new RisingGarbage(goal, startingRows, pace, holes());
    }

    List<HelpSection> help() {
        return isNone() ? List.of() : List.of(GarbageHelp.rising(startingRows, pace, messiness));
    }
}
