package org.fangkuai.mode.builtin;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fangkuai.engine.Goal;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Ranking;
import org.fangkuai.mode.goals.ClearGarbage;
import org.fangkuai.mode.goals.ClearLines;
import org.fangkuai.mode.goals.RisingGarbage;
import org.fangkuai.mode.goals.TimeLimit;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Gravity;
import org.fangkuai.rules.LevelProgression;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Time;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Names;

/** Any rule set with any goal, and the parts that a player may want to change. */
record Custom() implements Mode {
    private static final Option RULES =
            Option.Pick.ofConstants("rules", List.of(RuleSetId.values()), RuleSetId.CLASSIC);
    private static final Option GOAL = Option.Pick.ofConstants("goal", List.of(Aim.values()), Aim.ENDLESS);
    private static final Option ROWS = new Option.Range("rows", 1, 1000, 40);
    private static final Option SECONDS = new Option.Range("seconds", 10, 3600, 120);
    private static final Option SPEED_STEP =
            new Option.Range("speedStep", 1, 100_000, LevelProgression.ByScore.DEFAULT_SPEED_STEP);
    private static final Option DROP_MILLIS = new Option.Range("dropMs", 17, 10_000, 500);
    private static final int MAX_PREVIEWS = 6;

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
    public Optional<OptionValues> under(RuleSetId ruleSetId, OptionValues choices) {
        return Optional.of(choices.with(RULES.key(), Names.of(ruleSetId)));
    }

    @Override
    public List<Option> options(OptionValues choices) {
        RuleSetId ruleSetId = choices.constant(RULES, RuleSetId.class);
        List<Option> options = new ArrayList<>(List.of(RULES, GOAL));
        options.addAll(
                switch (choices.constant(GOAL, Aim.class)) {
                    case CLEAR, DIG -> List.of(ROWS);
                    case TIMED -> List.of(SECONDS);
                    case ENDLESS, SURVIVE -> List.of();
                });
        options.addAll(List.of(
                ruleSetId.hasStartingLevel() ? level(ruleSetId) : SPEED_STEP,
                previews(ruleSetId),
                hold(ruleSetId),
                gravity(ruleSetId)));
        if (choices.constant(gravity(ruleSetId), Fall.class) == Fall.CONSTANT) {
            options.add(DROP_MILLIS);
        }
        options.add(new Option.Seed());
        return options;
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        RuleSetId ruleSetId = choices.constant(RULES, RuleSetId.class);
        RuleSet rules = rules(ruleSetId, choices);
        HudSpec.Style style = Modes.styleOf(ruleSetId);
        HudSpec race =
                new HudSpec(List.of(Stat.STOPWATCH, Stat.LINES_LEFT), List.of(Stat.SCORE, Stat.LEVEL, Stat.PPS), style);
        List<Stat> pace = List.of(Stat.LEVEL, Stat.PPS);
        return switch (choices.constant(GOAL, Aim.class)) {
            case ENDLESS ->
                new ModeSpec(ruleSetId, rules, Goal.ENDLESS, Ranking.SCORE, HudSpec.scoreAndLevel(style, Stat.TIME));
            case CLEAR -> new ModeSpec(ruleSetId, rules, new ClearLines(choices.number(ROWS)), Ranking.FASTEST, race);
            case DIG -> new ModeSpec(ruleSetId, rules, ClearGarbage.of(choices.number(ROWS)), Ranking.FASTEST, race);
            case TIMED ->
                new ModeSpec(
                        ruleSetId,
                        rules,
                        new TimeLimit(choices.number(SECONDS) * Time.SECOND),
                        Ranking.SCORE_IN_TIME,
                        new HudSpec(List.of(Stat.TIME_LEFT, Stat.SCORE), pace, style));
            case SURVIVE ->
                new ModeSpec(
                        ruleSetId,
                        rules,
                        RisingGarbage.START,
                        Ranking.LONGEST,
                        new HudSpec(List.of(Stat.STOPWATCH, Stat.SCORE), pace, style));
        };
    }

    private static RuleSet rules(RuleSetId ruleSetId, OptionValues choices) {
        RuleSet rules = ruleSetId
                .rules(choices.number(level(ruleSetId)), choices.number(SPEED_STEP))
                .withAids(
                        choices.number(previews(ruleSetId)),
                        choices.constant(hold(ruleSetId), Switch.class) == Switch.ON);
        return switch (choices.constant(gravity(ruleSetId), Fall.class)) {
            case BY_LEVEL -> rules;
            case CONSTANT -> rules.withGravity(new Gravity.Constant(Time.millis(choices.number(DROP_MILLIS))));
            case INSTANT -> rules.withGravity(new Gravity.Constant(Gravity.INSTANT));
            case NONE -> rules.withGravity(Gravity.none());
        };
    }

    private static Option level(RuleSetId ruleSetId) {
        return Option.Pick.ofNumbers(
                "level",
                IntStream.rangeClosed(ruleSetId.lowestStart(), ruleSetId.highestStart()),
                ruleSetId.lowestStart());
    }

    private static Option previews(RuleSetId ruleSetId) {
        return Option.Pick.ofNumbers(
                "previews",
                IntStream.rangeClosed(0, MAX_PREVIEWS),
                ruleSetId.defaultRules().previews());
    }

    private static Option hold(RuleSetId ruleSetId) {
        boolean defaultValue = ruleSetId.defaultRules().buttons().contains(Button.HOLD);
        return Option.Pick.ofConstants("hold", List.of(Switch.values()), defaultValue ? Switch.ON : Switch.OFF);
    }

    /** An instant fall can be played only where a piece may rest before it locks. */
    private static Option gravity(RuleSetId ruleSetId) {
        boolean mayRest = ruleSetId.defaultRules().timing().hasLockDelay();
        List<Fall> kinds = Arrays.stream(Fall.values())
                .filter(kind -> kind != Fall.INSTANT || mayRest)
                .toList();
        return Option.Pick.ofConstants("gravity", kinds, Fall.BY_LEVEL);
    }
}
