package org.fangkuai.learn.puzzle;

import java.util.List;
import org.fangkuai.learn.task.ClearObjective;
import org.fangkuai.learn.task.Objective;
import org.fangkuai.rules.GarbageRule;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.text.Numbers;

/** Writes and reads an objective as one word, such as {@code quad} or {@code dig:3}. */
final class ObjectiveText {
    private static final int MAX_COUNT = 20;
    private static final int MAX_SPIN_LINES = 3;

    private enum Kind {
        LINES,
        QUAD,
        SPIN,
        PERFECT_CLEAR,
        DIG,
        COMBO,
        SURVIVE
    }

    private static final List<Kind> KINDS = List.of(Kind.values());
    private static final List<String> NAMES = KINDS.stream().map(Names::of).toList();

    private ObjectiveText() {}

    static String format(Objective objective) {
        if (objective instanceof ClearObjective.Lines goal) {
            return word(Kind.LINES, goal.lines());
        } else if (objective instanceof ClearObjective.Quad) {
            return name(Kind.QUAD);
        } else if (objective instanceof ClearObjective.TSpin goal) {
            return word(Kind.SPIN, goal.lines());
        } else if (objective instanceof ClearObjective.PerfectClear) {
            return name(Kind.PERFECT_CLEAR);
        } else if (objective instanceof ClearObjective.Dig goal) {
            return word(Kind.DIG, goal.rows());
        } else if (objective instanceof ClearObjective.Combo goal) {
            return word(Kind.COMBO, goal.clears());
        } else if (objective instanceof ClearObjective.Survive goal) {
            return word(Kind.SURVIVE, goal.incoming());
        }
        throw new IllegalArgumentException(objective + " is not the objective of a puzzle");
    }

    static Objective parse(String word) {
        String[] parts = word.split(":", 2);
        Kind kind = Names.parse(parts[0], KINDS, ObjectiveText::name);
        boolean takesCount = kind != Kind.QUAD && kind != Kind.PERFECT_CLEAR;
        if (takesCount != (parts.length == 2)) {
            throw new BadInputException(
                    "error.puzzle.objective", Message.excerpt(word), takesCount ? word(kind, 2) : name(kind));
        }
        return of(kind, takesCount ? parts[1] : "");
    }

    private static Objective of(Kind kind, String count) {
        return switch (kind) {
            case LINES -> new ClearObjective.Lines(count(count, MAX_COUNT));
            case QUAD -> new ClearObjective.Quad();
            case SPIN -> new ClearObjective.TSpin(count(count, MAX_SPIN_LINES));
            case PERFECT_CLEAR -> new ClearObjective.PerfectClear();
            case DIG -> new ClearObjective.Dig(count(count, MAX_COUNT));
            case COMBO -> new ClearObjective.Combo(count(count, Puzzle.MAX_PIECES));
            case SURVIVE -> new ClearObjective.Survive(count(count, GarbageRule.DEFAULT.maxPerLock()));
        };
    }

    private static int count(String text, int max) {
        return (int) Numbers.whole(text, 1, max);
    }

    private static String name(Kind kind) {
        return NAMES.get(KINDS.indexOf(kind));
    }

    private static String word(Kind kind, int count) {
        return String.join(":", name(kind), Integer.toString(count));
    }
}
