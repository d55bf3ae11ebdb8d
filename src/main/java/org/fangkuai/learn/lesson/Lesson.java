package org.fangkuai.learn.lesson;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.fangkuai.coach.Fault;
import org.fangkuai.learn.puzzle.PuzzleTheme;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.text.LocalText;
import org.fangkuai.text.Names;

/**
 * One idea: a few sentences, an example and some positions to play.
 *
 * @param id the name under which progress is stored, which never changes
 * @param ruleSets the rule sets under which it can be played, named as in {@link ExerciseMode#RULE_SETS}
 * @param faults the faults that it teaches the player to avoid
 * @param puzzleTheme the theme of the puzzles that it leads on to
 * @param positions the example and then the positions, which are parsed only when they are asked for
 */
public record Lesson(
        String id,
        LocalText title,
        LocalText text,
        List<String> ruleSets,
        List<Fault> faults,
        Optional<PuzzleTheme> puzzleTheme,
        List<Section> positions) {
    public Lesson {
        ruleSets = List.copyOf(ruleSets);
        faults = List.copyOf(faults);
        positions = List.copyOf(positions);
    }

    /** Returns the position whose solution is shown, under one of this lesson's rule sets. */
    public Exercise example(String rulesName) {
        return DiagramReader.read(positions.get(0)).under(checked(rulesName));
    }

    /** Returns the positions to play, from easy to harder, under one of this lesson's rule sets. */
    public List<Exercise> exercises(String rulesName) {
        return positions.stream()
                .skip(1)
                .map(DiagramReader::read)
                .map(diagram -> diagram.under(checked(rulesName)))
                .toList();
    }

    /** The number of positions to play, which is known without working out their moves. */
    public int exerciseCount() {
        return positions.size() - 1;
    }

    private String checked(String rulesName) {
        return Names.parse(rulesName, ruleSets, Function.identity());
    }
}
