package org.fangkuai.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Cell;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.Spin;

/** A move and those that a search expects to follow it, each with what it does to the board. */
record Continuation(List<PlacementAnalysis> steps) {
    static Continuation of(Position start, List<Move> line) {
        List<PlacementAnalysis> steps = new ArrayList<>();
        Position position = start;
        for (Move searched : line) {
            // A search counts the falling piece as held while the hold is empty, so its holds are worked out again.
            Move move = steps.isEmpty() ? searched : position.moveTo(searched.placement(), searched.spin());
            steps.add(PlacementAnalysis.of(position, move));
            position = position.play(move);
        }
        return new Continuation(List.copyOf(steps));
    }

    List<Move> moves() {
        return steps.stream().map(PlacementAnalysis::move).toList();
    }

    PlacementAnalysis first() {
        return steps.get(0);
    }

    PlacementAnalysis last() {
        return steps.get(steps.size() - 1);
    }

    /** The same line, cut to the length of another so that the two can be compared. */
    Continuation asLongAs(Continuation other) {
        return new Continuation(steps.subList(0, Math.min(steps.size(), other.steps.size())));
    }

    /** Returns the index of the first step that passes a test. */
    Optional<Integer> find(Predicate<PlacementAnalysis> test) {
        return IntStream.range(0, steps.size())
                .boxed()
                .filter(index -> test.test(steps.get(index)))
                .findFirst();
    }

    /** Whether the first move covers cells that are no part of a T-slot, of a later spin or of a perfect clear. */
    boolean beginsWithAnIdleOverhang() {
        PlacementAnalysis move = first();
        List<Integer> used = Stream.concat(
                        PlacementAnalysis.slot(move.after()).stream(),
                        steps.stream()
                                .filter(step -> step.lines() > 0 && step.move().spin() != Spin.NONE)
                                .map(step -> step.move().placement()))
                .flatMap(place -> place.cells().stream().map(Cell::x))
                .toList();
        return move.covered().stream().anyMatch(cell -> !used.contains(cell.x()))
                && find(step -> step.clear().perfect()).isEmpty();
    }

    int total(ToIntFunction<PlacementAnalysis> amount) {
        return steps.stream().mapToInt(amount).sum();
    }
}
