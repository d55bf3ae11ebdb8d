package org.fangkuai.rules.sets;

import java.util.EnumSet;
import org.fangkuai.board.Orientation;
import org.fangkuai.rules.Bounds;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.EntryDelay;
import org.fangkuai.rules.GarbageRule;
import org.fangkuai.rules.LevelProgression;
import org.fangkuai.rules.LockRule;
import org.fangkuai.rules.RotationSystem;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Scoring;
import org.fangkuai.rules.SevenBag;
import org.fangkuai.rules.SoftDrop;
import org.fangkuai.rules.Spawn;
import org.fangkuai.rules.Time;
import org.fangkuai.rules.Timing;

/** Today's competitive rules: a bag, hold, kicks, lock delay, spins and attack. */
public final class Modern {
    private static final RotationSystem ROTATION =
            RotationSystem.aboutCentre(piece -> Orientation.NORTH, SrsKicks.MODERN);
    private static final SoftDrop SOFT_DROP = new SoftDrop.Multiplied(Time.SECOND);

    /**
     * Microseconds per row at each level L from 1: (0.8 - 0.007 (L - 1)) ^ (L - 1) seconds, and instant from level 19.
     */
    private static final int[] INTERVALS = {
        1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218,
        18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 0
    };

    private Modern() {}

    /**
     * Returns the rules for a starting level. The level first rises at ten times that many lines, and then every ten
     * lines.
     */
    public static RuleSet rules(int startingLevel) {
        return new RuleSet(
                new Bounds(20, 40, /* openTop= */ false),
                new Spawn(4, 20, /* stepsDown= */ true, /* needsRoom= */ true),
                ROTATION,
                SevenBag.FULL,
                /* previews= */ 5,
                EnumSet.allOf(Button.class),
                new Timing.Continuous(new LockRule.AfterDelay(Time.millis(500), 15), SOFT_DROP, EntryDelay.NONE),
                (level, difficulty) -> Scoring.lookUp(level - 1, INTERVALS),
                new LevelProgression.ByLines(startingLevel, 10 * startingLevel),
                new ModernScoring(),
                GarbageRule.DEFAULT);
    }

    public static RuleSet atLevelOne() {
        return rules(1).withLevels(new LevelProgression.Fixed(1));
    }
}
