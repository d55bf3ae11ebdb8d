package org.fangkuai.bot.search;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.fangkuai.board.Placement;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.solver.Problem;
import org.fangkuai.solver.Solver;

/** Chooses, among the ways to a certain perfect clear, the one that sends the most garbage on the way. */
final class PerfectClearAttack {
    /** With more pieces, listing the ways would take longer than a move may. */
    private static final int MAX_PIECES = 6;

    private static final int MAX_SEQUENCES = 150;

    private final Solver solver;
    private final MoveGenerators generators;

    PerfectClearAttack(Solver solver, MoveGenerators generators) {
        this.solver = solver;
        this.generators = generators;
    }

    /** Returns the first placement of the best way, or empty if the known pieces are not enough. */
    Optional<Placement> firstMove(Problem problem, Position position, Predicate<Placement> playable) {
        if (problem.piecesNeeded() > MAX_PIECES) {
            return Optional.empty();
        }
        return solver.sequences(problem, position.known(), MAX_SEQUENCES).stream()
                .filter(sequence -> playable.test(sequence.get(0)))
                .map(sequence -> Map.entry(sequence.get(0), attackOf(sequence, position)))
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    private int attackOf(List<Placement> sequence, Position start) {
        Position position = start;
        int attack = 0;
        for (Placement placement : sequence) {
            Move move = position.moveTo(placement, generators.bestSpin(position.board(), placement));
            attack += start.rules().scoring().attack(position.lock(move).clear());
            position = position.play(move);
        }
        return attack;
    }
}
