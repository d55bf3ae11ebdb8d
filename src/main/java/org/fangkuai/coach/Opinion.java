package org.fangkuai.coach;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.fangkuai.bot.Aim;
import org.fangkuai.bot.Beam;
import org.fangkuai.bot.Feature;
import org.fangkuai.bot.Move;
import org.fangkuai.bot.Weights;
import org.fangkuai.mode.Plan;
import org.fangkuai.mode.Setup;

/** One way to value moves, in units of a needless hole. */
final class Opinion {
    private static final int CANDIDATES = 2;

    /** A played move's line beside the best one, which may be the same. */
    record Comparison(Beam.Line played, Beam.Line best, double loss) {}

    private final Beam beam;
    private final double hole;

    private Opinion(Setup setup, Weights weights, double hole) {
        beam = new Beam(setup.plan().rules(), setup.handling().kicks(), weights);
        this.hole = hole;
    }

    /** By what the mode is played for. */
    static Opinion ofTheGoal(Setup setup) {
        Aim aim = Aim.of(setup.plan());
        double hole = switch (aim) {
            case SURVIVAL -> 70;
            case ATTACK -> 3;
            case SPRINT -> 4;
            case DIG -> 5;
            case FOURS -> 12;
        };
        // A hole that can be mended costs a race no piece, but the time of a soft drop.
        return new Opinion(setup, aim.weights().with(Feature.FIRST_IMPRESSION, aim == Aim.SPRINT ? 0.4 : 0), hole);
    }

    /** By the soundness of the stack alone. The overhangs that a spin or a perfect clear needs are sound, where those count. */
    static Opinion ofTheStack(Setup setup) {
        Plan plan = setup.plan();
        Weights weights = Weights.named("steady");
        weights = Aim.of(plan) == Aim.ATTACK ? weights : weights.with(Feature.NOTCHES, 0);
        return new Opinion(
                setup, plan.rules().scoring().hasSpins() ? weights : weights.with(Feature.CLEARABLE_OVERHANGS, 0), 1);
    }

    Comparison compare(Dilemma dilemma, Move played) {
        Beam.Line own = beam.follow(dilemma.outlook(), played);
        Beam.Line best = best(dilemma, CANDIDATES, move -> !move.covers(played.placement())).stream()
                .filter(line -> line.value() > own.value())
                .findFirst()
                .orElse(own);
        return new Comparison(own, best, (best.value() - own.value()) / hole);
    }

    /** The lines of some promising moves that can really be played, best first. */
    List<Beam.Line> best(Dilemma dilemma, int count, Predicate<Move> wanted) {
        return beam.shortlist(dilemma.outlook(), dilemma.moves()).stream()
                .filter(wanted)
                .filter(dilemma::allows)
                .limit(count)
                .map(move -> beam.follow(dilemma.outlook(), move))
                .sorted(Comparator.comparing(Beam.Line::value).reversed())
                .toList();
    }
}
