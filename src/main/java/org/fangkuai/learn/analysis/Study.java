package org.fangkuai.learn.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.mode.GameStart;
import org.fangkuai.position.Move;

/**
 * A position and the variations that were tried from it, one of whose steps is shown.
 *
 * @param start the game whose rules apply
 * @param steps the first position, and then every other step somewhere after its parent. A step's earliest child is its
 *     main line.
 * @param current the index of the step that is shown
 */
public record Study(GameStart start, List<Step> steps, int current) {
    public static final int NO_PARENT = -1;

    public Study {
        steps = List.copyOf(steps);
    }

    /** A position, and the move that led to it from its parent. A step without a move was edited. */
    public record Step(int parent, Optional<Move> move, EditablePosition position, String comment) {}

    /** A step in the order of reading, with its number along its line, and how deep in variations it lies. */
    public record Row(int index, int number, int depth, Step step) {}

    public static Study of(GameStart start, EditablePosition position) {
        return new Study(start, List.of(new Step(NO_PARENT, Optional.empty(), position, "")), 0);
    }

    public Step step() {
        return steps.get(current);
    }

    public Study at(int index) {
        return new Study(start, steps, index);
    }

    /** The index of the step before the current one. */
    public OptionalInt previous() {
        return current == 0 ? OptionalInt.empty() : OptionalInt.of(step().parent);
    }

    /** The index of the current step's main line. */
    public OptionalInt next() {
        return childrenOf(current).findFirst();
    }

    /** Goes on with a move. A move that has been tried here leads to its step, and any other begins a variation. */
    public Study play(Move move, EditablePosition after) {
        OptionalInt tried = childrenOf(current)
                .filter(index -> steps.get(index)
                        .move
                        .filter(known -> isSame(known, move))
                        .isPresent())
                .findFirst();
        return tried.isPresent() ? at(tried.getAsInt()) : plus(new Step(current, Optional.of(move), after, ""));
    }

    /** Changes the position. Where moves lead to it or from it, the change is a new step, so that they still hold. */
    public Study edit(EditablePosition changed) {
        Step now = step();
        return now.move.isEmpty() && next().isEmpty()
                ? replacing(new Step(now.parent, now.move, changed, now.comment))
                : plus(new Step(current, Optional.empty(), changed, ""));
    }

    public Study withComment(String comment) {
        return replacing(new Step(step().parent, step().move, step().position, comment));
    }

    /** Removes the current step and all that follows it. The first position always stays. */
    public Study withoutRest() {
        int[] moved = new int[steps.size()];
        List<Step> kept = new ArrayList<>(List.of(steps.get(0)));
        for (int index = 1; index < steps.size(); index++) {
            Step step = steps.get(index);
            boolean goes = index == current || current == 0 || moved[step.parent] == NO_PARENT;
            moved[index] = goes ? NO_PARENT : kept.size();
            if (!goes) {
                kept.add(new Step(moved[step.parent], step.move, step.position, step.comment));
            }
        }
        return new Study(start, kept, moved[previous().orElse(0)]);
    }

    /** Returns the same steps under another game's rules, given that game's first position. */
    public Study under(GameStart other, EditablePosition first) {
        List<Step> converted = steps.stream()
                .map(step -> new Step(
                        step.parent,
                        step.move,
                        first.with(step.position.board())
                                .withHeld(step.position
                                        .held()
                                        .filter(any -> first.rules().hasHold()))
                                .withQueue(step.position.queue()),
                        step.comment))
                .toList();
        return new Study(other, converted, current);
    }

    /** The steps from the first position to the current one, and on along the main line. */
    public List<Step> line() {
        Deque<Step> line = new ArrayDeque<>();
        for (int index = current; index != NO_PARENT; index = steps.get(index).parent) {
            line.push(steps.get(index));
        }
        for (int last = current, index = current + 1; index < steps.size(); index++) {
            if (steps.get(index).parent == last) {
                line.add(steps.get(index));
                last = index;
            }
        }
        return List.copyOf(line);
    }

    /** Lists every step. Variations come right after the main-line step that they replace, as in chess notation. */
    public List<Row> rows() {
        Map<Integer, List<Integer>> children = IntStream.range(1, steps.size())
                .boxed()
                .collect(Collectors.groupingBy(index -> steps.get(index).parent));
        List<Row> rows = new ArrayList<>();
        addLine(new Row(0, 0, 0, steps.get(0)), children, rows);
        return rows;
    }

    private void addLine(Row first, Map<Integer, List<Integer>> children, List<Row> rows) {
        rows.add(first);
        for (Row last = first; children.containsKey(last.index); ) {
            List<Integer> next = children.getOrDefault(last.index, List.of());
            last = new Row(next.get(0), last.number + 1, last.depth, steps.get(next.get(0)));
            rows.add(last);
            for (int other : next.subList(1, next.size())) {
                addLine(new Row(other, last.number, last.depth + 1, steps.get(other)), children, rows);
            }
        }
    }

    private IntStream childrenOf(int parent) {
        return IntStream.range(parent + 1, steps.size()).filter(index -> steps.get(index).parent == parent);
    }

    private static boolean isSame(Move one, Move other) {
        return one.covers(other.placement()) && one.spin() == other.spin();
    }

    private Study plus(Step step) {
        return new Study(start, Stream.concat(steps.stream(), Stream.of(step)).toList(), steps.size());
    }

    private Study replacing(Step step) {
        List<Step> changed = new ArrayList<>(steps);
        changed.set(current, step);
        return new Study(start, changed, current);
    }
}
