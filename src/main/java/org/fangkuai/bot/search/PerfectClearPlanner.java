package org.fangkuai.bot.search;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.fangkuai.board.Placement;
import org.fangkuai.bot.eval.VisibleState;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.solver.BestChance;
import org.fangkuai.solver.Problem;
import org.fangkuai.solver.Solver;
import org.fangkuai.solver.SolverRules;

/** Decides whether a position is worth playing for a perfect clear, and with which move. It belongs to one thread. */
public final class PerfectClearPlanner {
    /** How eagerly perfect clears are sought. */
    public enum Eagerness {
        /** Only when one is likely, and no garbage is waiting. */
        WHEN_LIKELY(0.6),
        /** Whatever the chance, within the lines that the goal allows. */
        ALWAYS(0);

        private final double minChance;

        Eagerness(double minChance) {
            this.minChance = minChance;
        }
    }

    /** With more unknown pieces than a four-line perfect clear has at its start, the chance says little. */
    private static final int MAX_UNKNOWN = 4;

    private static final int MAX_PIECES = 10;
    private static final BestChance.Effort EFFORT = new BestChance.Effort(42, 1500);

    /** A lower perfect clear is taken only if it is certain, because a miss there spoils the higher one. */
    private static final double CERTAIN = 1;

    private final Solver solver;
    private final Eagerness eagerness;
    private final Deque<BestChance> searches = new ArrayDeque<>();
    private final PerfectClearAttack attack;
    private Optional<Placement> certain = Optional.empty();
    private boolean decided;

    public PerfectClearPlanner(SolverRules rules, MoveGenerators generators, Eagerness eagerness) {
        solver = new Solver(rules);
        attack = new PerfectClearAttack(solver, generators);
        this.eagerness = eagerness;
    }

    /** Turns to a position, in which only the given moves can be played. */
    public void consider(VisibleState visible, List<Move> moves) {
        Position position = visible.position();
        List<Problem> problems = problemsIn(visible);
        Predicate<Placement> playable = placement -> moves.stream().anyMatch(move -> move.covers(placement));
        certain = problems.stream().findFirst().flatMap(lowest -> attack.firstMove(lowest, position, playable));
        searches.clear();
        for (Problem problem : certain.isPresent() ? List.<Problem>of() : problems) {
            boolean highest = problem.equals(problems.get(problems.size() - 1));
            searches.add(
                    solver.bestChance(problem, position, playable, EFFORT, highest ? eagerness.minChance : CERTAIN));
        }
        decided = searches.isEmpty();
    }

    /** Searches for about this many more positions, and returns whether there is more to do. */
    public boolean think(long steps) {
        while (!decided && !searches.element().advance(steps)) {
            if (searches.element().best().isEmpty()) {
                searches.remove();
            } else {
                decided = true;
            }
            decided |= searches.isEmpty();
        }
        return !decided;
    }

    /** The move that leads to a perfect clear, as far as the search has come. */
    public Optional<Placement> plan() {
        return certain.or(() -> Optional.ofNullable(searches.peek())
                .flatMap(BestChance::best)
                .filter(best -> best.chance() >= eagerness.minChance)
                .map(BestChance.Estimate::placement));
    }

    public Eagerness eagerness() {
        return eagerness;
    }

    private List<Problem> problemsIn(VisibleState visible) {
        Position position = visible.position();
        if (visible.incoming() > 0
                || !(visible.movement() instanceof MovementLimit.Free)
                || position.board().height() > Problem.MAX_HEIGHT
                || position.board().fullRows() > 0) {
            return List.of();
        }
        int reach = Math.min(MAX_PIECES, position.known().size() + MAX_UNKNOWN);
        return Problem.allOn(position.board()).stream()
                .filter(problem -> eagerness == Eagerness.ALWAYS
                        ? problem.height() <= visible.linesLeft()
                        : problem.piecesNeeded() <= reach)
                .toList();
    }
}
