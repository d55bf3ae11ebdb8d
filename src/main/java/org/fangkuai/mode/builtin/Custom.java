package org.fangkuai.mode.builtin;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.engine.Goal;
import org.fangkuai.mode.HelpSection;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.Illustration;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeGroup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.ModeSpecBuilder;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Ranking;
import org.fangkuai.mode.Strategy;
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
    private static final Option GOAL = Option.Pick.ofConstants("goal", List.of(GoalKind.values()), GoalKind.ENDLESS);
    private static final Option LINES = new Option.Range("rows", 1, 1000, 40);
    private static final Option SECONDS = new Option.Range("seconds", 10, 3600, 120);
    private static final Option SPEED_STEP =
            new Option.Range("speedStep", 1, 100_000, LevelProgression.ByScore.DEFAULT_SPEED_STEP);
    private static final Option DROP_MILLIS = new Option.Range("dropMs", 17, 10_000, 500);
    private static final int MAX_PREVIEWS = 6;

    private enum GoalKind {
        ENDLESS,
        CLEAR,
        TIMED,
        DIG,
        SURVIVE
    }

    private enum GravityKind {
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
    public ModeGroup group() {
        return ModeGroup.FRIENDS;
    }

    @Override
    public Illustration picture() {
        return Illustration.of("IIII...OO.", ".......OO.", "TTT.SS....", ".T.SS...L.", "......LLL.", "XXXXX.XXXX");
    }

    static OptionValues under(RuleSetId ruleSetId, OptionValues choices) {
        return choices.with(RULES.key(), Names.of(ruleSetId));
    }

    @Override
    public List<Option> options(OptionValues choices) {
        RuleSetId ruleSetId = choices.constant(RULES, RuleSetId.class);
        List<Option> options = new ArrayList<>(List.of(RULES, GOAL));
        options.addAll(
                switch (choices.constant(GOAL, GoalKind.class)) {
                    case CLEAR, DIG -> List.of(LINES);
                    case TIMED -> List.of(SECONDS);
                    case ENDLESS, SURVIVE -> List.of();
                });
        options.addAll(List.of(
                ruleSetId.hasStartingLevel() ? level(ruleSetId) : SPEED_STEP,
                previews(ruleSetId),
                hold(ruleSetId),
                gravity(ruleSetId)));
        if (choices.constant(gravity(ruleSetId), GravityKind.class) == GravityKind.CONSTANT) {
            options.add(DROP_MILLIS);
        }
        options.addAll(garbageOptions(choices));
        options.add(new Option.Seed());
        return options;
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        RuleSetId ruleSetId = choices.constant(RULES, RuleSetId.class);
        ModeSpecBuilder spec = Presets.of(ruleSetId, rules(ruleSetId, choices));
        CustomGarbage garbage = CustomGarbage.of(choices);
        ModeSpecBuilder withGoal = switch (choices.constant(GOAL, GoalKind.class)) {
            case ENDLESS -> spec.goal(garbage.addTo(Goal.ENDLESS));
            case CLEAR ->
                race(spec)
                        .goal(garbage.addTo(new ClearLines(choices.number(LINES))))
                        .strategy(Strategy.SPRINT)
                        .show(HudSpec.Extra.SPLITS);
            case DIG ->
                race(spec)
                        .goal(new ClearGarbage(choices.number(LINES), garbage.holes()))
                        .strategy(Strategy.DIG);
            case TIMED ->
                timed(spec, Stat.TIME_LEFT).goal(garbage.addTo(new TimeLimit(choices.number(SECONDS) * Time.SECOND)));
            case SURVIVE ->
                timed(spec, Stat.STOPWATCH)
                        .goal(garbage.risingAt(RisingGarbage.Pace.SURVIVAL).addTo(Goal.ENDLESS))
                        .ranking(Ranking.LONGEST)
                        .strategy(Strategy.DIG);
        };
        return withGoal.build();
    }

    @Override
    public List<Option> mainOptions(OptionValues choices) {
        return options(choices).stream().filter(List.of(RULES, LINES)::contains).toList();
    }

    @Override
    public List<HelpSection> helpSections(OptionValues choices) {
        CustomGarbage garbage = CustomGarbage.of(choices);
        return switch (choices.constant(GOAL, GoalKind.class)) {
            case DIG -> List.of(GarbageHelp.digging(choices.number(LINES), garbage.messiness()));
            case SURVIVE -> garbage.risingAt(RisingGarbage.Pace.SURVIVAL).help();
            case ENDLESS, CLEAR, TIMED -> garbage.help();
        };
    }

    /** A goal that brings garbage of its own has only the options that it leaves open. */
    private static List<Option> garbageOptions(OptionValues choices) {
        return switch (choices.constant(GOAL, GoalKind.class)) {
            case DIG -> List.of(CustomGarbage.MESSINESS);
            case SURVIVE -> List.of(CustomGarbage.STARTING_ROWS, CustomGarbage.MESSINESS);
            case ENDLESS, CLEAR, TIMED ->
                CustomGarbage.of(choices).isNone()
                        ? List.of(CustomGarbage.STARTING_ROWS, CustomGarbage.SECONDS_PER_ROW)
                        : List.of(CustomGarbage.STARTING_ROWS, CustomGarbage.SECONDS_PER_ROW, CustomGarbage.MESSINESS);
        };
    }

    private static ModeSpecBuilder race(ModeSpecBuilder spec) {
        return Presets.race(spec).details(Stat.SCORE, Stat.LEVEL, Stat.PPS);
    }

    private static ModeSpecBuilder timed(ModeSpecBuilder spec, Stat clock) {
        return spec.againstTheClock().headlines(clock, Stat.SCORE).details(Stat.LEVEL, Stat.PPS);
    }

    private static RuleSet rules(RuleSetId ruleSetId, OptionValues choices) {
        RuleSet rules = ruleSetId
                .rules(choices.number(level(ruleSetId)), choices.number(SPEED_STEP))
                .withPreviews(choices.number(previews(ruleSetId)))
                .withButton(Button.HOLD, choices.constant(hold(ruleSetId), Switch.class) == Switch.ON);
        return switch (choices.constant(gravity(ruleSetId), GravityKind.class)) {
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
        boolean defaultValue = ruleSetId.defaultRules().hasHold();
        return Option.Pick.ofConstants("hold", List.of(Switch.values()), defaultValue ? Switch.ON : Switch.OFF);
    }

    /** Instant gravity is offered only under rules with a lock delay, because it is unplayable without one. */
    private static Option gravity(RuleSetId ruleSetId) {
        boolean mayRest = ruleSetId.defaultRules().timing().hasLockDelay();
        List<GravityKind> kinds = Arrays.stream(GravityKind.values())
                .filter(kind -> kind != GravityKind.INSTANT || mayRest)
                .toList();
        return Option.Pick.ofConstants("gravity", kinds, GravityKind.BY_LEVEL);
    }
}
