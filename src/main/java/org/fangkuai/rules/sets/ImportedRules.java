package org.fangkuai.rules.sets;

import org.fangkuai.rules.GarbageRule;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Spawn;
import org.fangkuai.rules.TetrioScoring;
import org.fangkuai.rules.Time;

/** The rules by which games from other programs are judged and played again. Both are variations of Modern. */
public final class ImportedRules {
    private static final GarbageRule TETRIO_GARBAGE = new GarbageRule(Time.SECOND / 3, 8);

    private ImportedRules() {}

    /** TETR.IO's pieces spawn two rows above Modern's. */
    public static RuleSet tetrio(TetrioScoring scoring) {
        return Modern.atLevelOne()
                .withKicks(SrsKicks.TETRIO)
                .withSpawn(new Spawn(4, 21, /* stepsDown= */ false, /* needsRoom= */ true))
                .withScoring(scoring)
                .withGarbage(TETRIO_GARBAGE);
    }

    public static RuleSet jstris() {
        return Modern.atLevelOne().withKicks(SrsKicks.JSTRIS);
    }
}
