package org.fangkuai.mode;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fangkuai.engine.Goal;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Family;
import org.fangkuai.rules.Gravity;
import org.fangkuai.rules.Levels;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Time;
import org.fangkuai.text.Names;

/** Any rule set with any goal, and the parts that a player may want to change. */
record Custom() implements Mode {
    private static final Option RULES = Option.Pick.ofConstants("rules", List.of(Family.values()), Family.CLASSIC);
    private static final Option GOAL = Option.Pick.ofConstants("goal", List.of(Aim.values()), Aim.ENDLESS);
    private static final Option ROWS = new Option.Range("rows", 1, 1000, 40);
    private static final Option SECONDS = new Option.Range("seconds", 10, 3600, 120);
    private static final Option SPEED_STEP =
            new Option.Range("speedStep", 1, 100_000, Levels.ByScore.DEFAULT_SPEED_STEP);
    private static final Option DROP_MILLIS = new Option.Range("dropMs", 17, 10_000, 500);
    private static final int MOST_PREVIEWS = 6;

    private enum Aim {
        ENDLESS,
        CLEAR,
        TIMED,
        DIG,
        SURVIVE
    }

    private enum Fall {
        BY_LEVEL,
        CONSTANT,
        INSTANT,
        NONE
    }

    private enum Switch {
        ON,
        OFF
    }

    @Override
    public String id() {
        return "custom";
    }

    @Override
    public Optional<Choices> under(Family family, Choices choices) {
        return Optional.of(choices.with(RULES.key(), Names.of(family)));
    }

    @Override
    public List<Option> options(Choices choices) {
        Family family = choices.constant(RULES, Family.class);
        List<Option> options = new ArrayList<>(List.of(RULES, GOAL));
        options.addAll(
                switch (choices.constant(GOAL, Aim.class)) {
                    case CLEAR, DIG -> List.of(ROWS);
                    case TIMED -> List.of(SECONDS);
                    case ENDLESS, SURVIVE -> List.of();
                });
        options.addAll(List.of(
                family.hasStartingLevel() ? level(family) : SPEED_STEP,
                previews(family),
                hold(family),
                gravity(family)));
        if (choices.constant(gravity(family), Fall.class) == Fall.CONSTANT) {
            options.add(DROP_MILLIS);
        }
        options.add(new Option.Seed());
        return options;
    }

    @Override
    public Plan plan(Choices choices) {
        Family family = choices.constant(RULES, Family.class);
        RuleSet rules = rules(family, choices);
        Display.Style style = Modes.styleOf(family);
        Display race = new Display(
                List.of(Figure.STOPWATCH, Figure.ROWS_LEFT),
                List.of(Figure.SCORE, Figure.LEVEL, Figure.PIECES_A_SECOND),
                style);
        List<Figure> pace = List.of(Figure.LEVEL, Figure.PIECES_A_SECOND);
        return switch (choices.constant(GOAL, Aim.class)) {
            case ENDLESS ->
                new Plan(family, rules, Goal.ENDLESS, Objective.SCORE, Display.scoreAndLevel(style, Figure.TIME));
            case CLEAR -> new Plan(family, rules, new ClearRows(choices.number(ROWS)), Objective.FASTEST, race);
            case DIG -> new Plan(family, rules, ClearGarbage.of(choices.number(ROWS)), Objective.FASTEST, race);
            case TIMED ->
                new Plan(
                        family,
                        rules,
                        new TimeLimit(choices.number(SECONDS) * Time.SECOND),
                        Objective.SCORE_IN_TIME,
                        new Display(List.of(Figure.TIME_LEFT, Figure.SCORE), pace, style));
            case SURVIVE ->
                new Plan(
                        family,
                        rules,
                        RisingGarbage.START,
                        Objective.LONGEST,
                        new Display(List.of(Figure.STOPWATCH, Figure.SCORE), pace, style));
        };
    }

    private static RuleSet rules(Family family, Choices choices) {
        RuleSet rules = family.rules(choices.number(level(family)), choices.number(SPEED_STEP))
                .withAids(choices.number(previews(family)), choices.constant(hold(family), Switch.class) == Switch.ON);
        return switch (choices.constant(gravity(family), Fall.class)) {
            case BY_LEVEL -> rules;
            case CONSTANT -> rules.withGravity(new Gravity.Constant(Time.millis(choices.number(DROP_MILLIS))));
            case INSTANT -> rules.withGravity(new Gravity.Constant(Gravity.INSTANT));
            case NONE -> rules.withGravity(Gravity.none());
        };
    }

    private static Option level(Family family) {
        return Option.Pick.ofNumbers(
                "level", IntStream.rangeClosed(family.lowestStart(), family.highestStart()), family.lowestStart());
    }

    private static Option previews(Family family) {
        return Option.Pick.ofNumbers(
                "previews",
                IntStream.rangeClosed(0, MOST_PREVIEWS),
                family.usualRules().previews());
    }

    private static Option hold(Family family) {
        boolean usual = family.usualRules().buttons().contains(Button.HOLD);
        return Option.Pick.ofConstants("hold", List.of(Switch.values()), usual ? Switch.ON : Switch.OFF);
    }

    /** An instant fall can be played only where a piece may rest before it locks. */
    private static Option gravity(Family family) {
        boolean mayRest = family.usualRules().timing().hasLockDelay();
        List<Fall> kinds = Arrays.stream(Fall.values())
                .filter(kind -> kind != Fall.INSTANT || mayRest)
                .toList();
        return Option.Pick.ofConstants("gravity", kinds, Fall.BY_LEVEL);
    }
}
