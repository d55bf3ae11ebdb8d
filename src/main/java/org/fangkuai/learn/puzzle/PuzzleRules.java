package org.fangkuai.learn.puzzle;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.text.Names;

/** The setups that a puzzle can have, each with its name in a puzzle's text. */
record PuzzleRules(String name, GameSetup setup) {
    private static final List<PuzzleRules> ALL = all();

    static PuzzleRules named(String name) {
        return Names.parse(name, ALL, PuzzleRules::name);
    }

    static String nameOf(GameSetup setup) {
        for (PuzzleRules rules : ALL) {
            if (rules.setup.choices().equals(setup.choices())) {
                return rules.name;
            }
        }
        throw new IllegalArgumentException(setup + " is not the setup of an exercise");
    }

    private static List<PuzzleRules> all() {
        List<PuzzleRules> all = new ArrayList<>();
        for (String name : ExerciseMode.RULE_SETS) {
            all.add(new PuzzleRules(name, ExerciseMode.setup(name, /* hold= */ true)));
        }
        for (String name : ExerciseMode.RULE_SETS) {
            all.add(new PuzzleRules(name.concat("-nohold"), ExerciseMode.setup(name, /* hold= */ false)));
        }
        return List.copyOf(all);
    }
}
