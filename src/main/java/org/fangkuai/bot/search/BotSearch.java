package org.fangkuai.bot.search;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.fangkuai.board.Placement;
import org.fangkuai.bot.eval.Evaluator;
import org.fangkuai.bot.eval.VisibleState;
import org.fangkuai.mode.Strategy;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.position.Move;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.solver.SolverRules;

/** The bot's whole search: a plan for a perfect clear where its strategy has one, and otherwise the {@link BestFirstSearch}. */
public final class BotSearch {
    /** About this many of the solver's steps take as long as one of the search's. */
    private static final int SOLVER_STEPS_PER_STEP = 16;

    private static final int STEPS_PER_SLICE = 32;

    /** Where a miss ends the game, the solver gets this many steps however small the budget is. */
    private static final int MIN_SOLVER_STEPS = 50_000;

    private final BestFirstSearch search;
    private final Optional<PerfectClearPlanner> planner;
    private long plannerSteps;

    private BotSearch(BestFirstSearch search, Optional<PerfectClearPlanner> planner) {
        this.search = search;
        this.planner = planner;
    }

    /** A search with quarter turns and an evaluator, and nothing more. */
    public static BotSearch basic(RuleSet rules, KickStyle kicks, Evaluator.Factory evaluation) {
        return new BotSearch(new BestFirstSearch(rules, kicks, evaluation), Optional.empty());
    }

    /** The strongest search for a strategy, with every move that the solver's rules allow. */
    public static BotSearch strongest(SolverRules rules, Strategy strategy, Evaluator.Factory evaluation) {
        Optional<PerfectClearPlanner.Eagerness> eagerness = switch (strategy) {
            case ATTACK -> Optional.of(PerfectClearPlanner.Eagerness.WHEN_LIKELY);
            case PERFECT_CLEAR -> Optional.of(PerfectClearPlanner.Eagerness.ALWAYS);
            default -> Optional.empty();
        };
        MoveGenerators generators = new MoveGenerators(rules.rules(), rules.kicks(), rules.halfTurns());
        return new BotSearch(
                new BestFirstSearch(generators, evaluation),
                eagerness.map(how -> new PerfectClearPlanner(rules, generators, how)));
    }

    public MoveGenerators generators() {
        return search.generators();
    }

    /** Returns the moves of the current piece and of the piece that a hold brings in, both starting from the spawn. */
    public List<Move> movesIn(VisibleState visible) {
        return search.movesIn(visible);
    }

    /** Starts on a position, in which only the given moves can be played. */
    public void consider(VisibleState visible, List<Move> moves) {
        search.consider(visible, moves);
        plannerSteps = 0;
        planner.ifPresent(plans -> {
            plans.consider(visible, moves);
            if (plans.eagerness() == PerfectClearPlanner.Eagerness.ALWAYS) {
                plans.think(MIN_SOLVER_STEPS);
            }
        });
    }

    /** Takes about {@code more} further steps, and returns whether searching on could change anything. While there is no plan, the two searches take turns. */
    public boolean think(long more) {
        long until = steps() + more;
        while (steps() < until && planner.isPresent()) {
            long slice = Math.min(STEPS_PER_SLICE, until - steps());
            boolean planning = planner.get().think(slice * SOLVER_STEPS_PER_STEP);
            boolean planned = planner.get().plan().isPresent();
            if (!planning) {
                return !planned && search.think(until - steps());
            }
            plannerSteps += slice;
            if (!planned) {
                search.think(slice);
            }
        }
        return planner.isPresent() || search.think(more);
    }

    /** The steps taken in this position. */
    public long steps() {
        return search.steps() + plannerSteps;
    }

    /** Returns the moves, best first. */
    public List<Move> ranking() {
        Optional<Placement> planned = planner.flatMap(PerfectClearPlanner::plan);
        return search.ranking().stream()
                .map(BestFirstSearch.Rated::move)
                .sorted(Comparator.comparing(
                        move -> planned.filter(move::covers).isEmpty()))
                .toList();
    }
}
