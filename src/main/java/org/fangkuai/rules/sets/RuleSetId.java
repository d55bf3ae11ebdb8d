package org.fangkuai.rules.sets;

import java.util.function.BiFunction;
import org.fangkuai.rules.LevelProgression;
import org.fangkuai.rules.RuleSet;

/** The rule sets by name, each with the numbers that a player may set in it. */
public enum RuleSetId {
    CLASSIC(0, 0, (level, speedStep) -> Classic.rules(speedStep)),
    RETRO(0, 0, (level, speedStep) -> Retro.rules(speedStep)),
    MODERN(1, 30, (level, speedStep) -> Modern.rules(level)),
    NES(0, 29, (level, speedStep) -> Nes.rules(level));

    private final int lowestStart;
    private final int highestStart;
    private final BiFunction<Integer, Integer, RuleSet> factory;

    RuleSetId(int lowestStart, int highestStart, BiFunction<Integer, Integer, RuleSet> factory) {
        this.lowestStart = lowestStart;
        this.highestStart = highestStart;
        this.factory = factory;
    }

    public int lowestStart() {
        return lowestStart;
    }

    public int highestStart() {
        return highestStart;
    }

    /**
     * Whether this rule set takes a starting level. If not, it takes the points per level ({@code speedStep}) instead.
     */
    public boolean hasStartingLevel() {
        return highestStart > lowestStart;
    }

    public RuleSet rules(int startingLevel, int speedStep) {
        return factory.apply(startingLevel, speedStep);
    }

    public RuleSet defaultRules() {
        return rules(lowestStart, LevelProgression.ByScore.DEFAULT_SPEED_STEP);
    }
}
