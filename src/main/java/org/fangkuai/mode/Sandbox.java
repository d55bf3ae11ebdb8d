package org.fangkuai.mode;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.engine.Goal;
import org.fangkuai.rules.Family;
import org.fangkuai.rules.Levels;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.text.Names;

/** A rule set as it is, without a goal or a rank, which is what a scenario and the bot command play. It is not in the chooser. */
public record Sandbox() implements Mode {
    private static final Option RULES = Option.Pick.ofConstants("rules", List.of(Family.values()), Family.CLASSIC);
    private static final Option SPEED_STEP =
            new Option.Range("speedStep", 1, Integer.MAX_VALUE, Levels.ByScore.DEFAULT_SPEED_STEP);

    private static final Option LEVEL_STAYS = Option.Pick.ofNumbers("levelStays", IntStream.of(0, 1), 0);

    public static final Choices MODERN_AT_LEVEL_ONE =
            choices(Family.MODERN, 1, Levels.ByScore.DEFAULT_SPEED_STEP, /* levelStays= */ true);

    public static Choices choices(Family family, int level, int speedStep, boolean levelStays) {
        return Choices.NONE
                .with(LEVEL_STAYS.key(), levelStays ? "1" : "0")
                .with(RULES.key(), Names.of(family))
                .with(level(family).key(), Integer.toString(level))
                .with(SPEED_STEP.key(), Integer.toString(speedStep));
    }

    @Override
    public String id() {
        return "sandbox";
    }

    @Override
    public List<Option> options(Choices choices) {
        return List.of(RULES, level(choices.constant(RULES, Family.class)), SPEED_STEP, LEVEL_STAYS);
    }

    @Override
    public Plan plan(Choices choices) {
        Family family = choices.constant(RULES, Family.class);
        RuleSet rules = family.rules(choices.number(level(family)), choices.number(SPEED_STEP));
        if (choices.number(LEVEL_STAYS) == 1) {
            rules = rules.withLevels(new Levels.Fixed(choices.number(level(family))));
        }
        return new Plan(
                family, rules, Goal.ENDLESS, Objective.NONE, Display.scoreAndLevel(Modes.styleOf(family), Figure.TIME));
    }

    private static Option level(Family family) {
        return new Option.Range("level", family.lowestStart(), family.highestStart(), family.lowestStart());
    }
}
