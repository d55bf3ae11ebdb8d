package org.fangkuai.mode.builtin;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Ranking;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.LevelProgression;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.text.Names;

/** A plain rule set, without a goal or a ranking. Scenarios, the bot command and free practice use this mode. */
public record ScenarioMode() implements Mode {
    public static final int DEFAULT_SPEED_STEP = LevelProgression.ByScore.DEFAULT_SPEED_STEP;

    private static final Option RULES =
            Option.Pick.ofConstants("rules", List.of(RuleSetId.values()), RuleSetId.CLASSIC);
    private static final Option SPEED_STEP = new Option.Range("speedStep", 1, Integer.MAX_VALUE, DEFAULT_SPEED_STEP);
    private static final Option LEVEL_STAYS = Option.Pick.ofNumbers("levelStays", IntStream.of(0, 1), 0);

    /** The Modern rules at a level that stays at 1. */
    public static final OptionValues MODERN_AT_LEVEL_ONE = forBot(under(Names.of(RuleSetId.MODERN)), 1);

    /** Free play under a rule set, from its lowest level. An unknown name is refused. */
    public static GameSetup freePlay(String rulesName) {
        OptionValues choices = under(rulesName);
        return new GameSetup(
                new ScenarioMode(),
                forBot(choices, ruleSet(choices).lowestStart()),
                OptionalLong.empty(),
                Difficulty.EASY,
                Handling.DEFAULT);
    }

    /** The default choices under a rule set. An unknown name is refused. */
    public static OptionValues under(String rulesName) {
        return OptionValues.NONE.with(RULES.key(), RULES.check(rulesName));
    }

    /** The starting level, if the chosen rule set has one. */
    public static Optional<Option.Range> startingLevel(OptionValues choices) {
        return Optional.of(ruleSet(choices)).filter(RuleSetId::hasStartingLevel).map(ScenarioMode::level);
    }

    public static OptionValues withLevel(OptionValues choices, int level) {
        return choices.with(level(ruleSet(choices)).key(), Integer.toString(level));
    }

    public static OptionValues withSpeedStep(OptionValues choices, int speedStep) {
        return choices.with(SPEED_STEP.key(), Integer.toString(speedStep));
    }

    /**
     * Returns the choices for a bot game. Under the Modern rules the bot plays for attack, so the level stays fixed.
     */
    public static OptionValues forBot(OptionValues choices, int level) {
        return withLevel(choices, level).with(LEVEL_STAYS.key(), ruleSet(choices) == RuleSetId.MODERN ? "1" : "0");
    }

    @Override
    public String id() {
        return "sandbox";
    }

    @Override
    public List<Option> options(OptionValues choices) {
        return List.of(RULES, level(ruleSet(choices)), SPEED_STEP, LEVEL_STAYS);
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        RuleSetId id = ruleSet(choices);
        int level = choices.number(level(id));
        RuleSet rules = id.rules(level, choices.number(SPEED_STEP));
        return Presets.of(
                        id,
                        choices.number(LEVEL_STAYS) == 1 ? rules.withLevels(new LevelProgression.Fixed(level)) : rules)
                .ranking(Ranking.NONE)
                .build();
    }

    private static RuleSetId ruleSet(OptionValues choices) {
        return choices.constant(RULES, RuleSetId.class);
    }

    private static Option.Range level(RuleSetId id) {
        return new Option.Range("level", id.lowestStart(), id.highestStart(), id.lowestStart());
    }
}
