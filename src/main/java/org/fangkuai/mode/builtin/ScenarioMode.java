package org.fangkuai.mode.builtin;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.engine.Goal;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Ranking;
import org.fangkuai.rules.LevelProgression;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Names;

/** A rule set as it is, without a goal or a rank, which is what a scenario and the bot command play. It is not in the chooser. */
public record ScenarioMode() implements Mode {
    private static final Option RULES =
            Option.Pick.ofConstants("rules", List.of(RuleSetId.values()), RuleSetId.CLASSIC);
    private static final Option SPEED_STEP =
            new Option.Range("speedStep", 1, Integer.MAX_VALUE, LevelProgression.ByScore.DEFAULT_SPEED_STEP);

    private static final Option LEVEL_STAYS = Option.Pick.ofNumbers("levelStays", IntStream.of(0, 1), 0);

    public static final OptionValues MODERN_AT_LEVEL_ONE =
            choices(RuleSetId.MODERN, 1, LevelProgression.ByScore.DEFAULT_SPEED_STEP, /* levelStays= */ true);

    public static OptionValues choices(RuleSetId ruleSetId, int level, int speedStep, boolean levelStays) {
        return OptionValues.NONE
                .with(LEVEL_STAYS.key(), levelStays ? "1" : "0")
                .with(RULES.key(), Names.of(ruleSetId))
                .with(level(ruleSetId).key(), Integer.toString(level))
                .with(SPEED_STEP.key(), Integer.toString(speedStep));
    }

    @Override
    public String id() {
        return "sandbox";
    }

    @Override
    public List<Option> options(OptionValues choices) {
        return List.of(RULES, level(choices.constant(RULES, RuleSetId.class)), SPEED_STEP, LEVEL_STAYS);
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        RuleSetId ruleSetId = choices.constant(RULES, RuleSetId.class);
        RuleSet rules = ruleSetId.rules(choices.number(level(ruleSetId)), choices.number(SPEED_STEP));
        if (choices.number(LEVEL_STAYS) == 1) {
            rules = rules.withLevels(new LevelProgression.Fixed(choices.number(level(ruleSetId))));
        }
        return new ModeSpec(
                ruleSetId,
                rules,
                Goal.ENDLESS,
                Ranking.NONE,
                HudSpec.scoreAndLevel(Modes.styleOf(ruleSetId), Stat.TIME));
    }

    private static Option level(RuleSetId ruleSetId) {
        return new Option.Range("level", ruleSetId.lowestStart(), ruleSetId.highestStart(), ruleSetId.lowestStart());
    }
}
