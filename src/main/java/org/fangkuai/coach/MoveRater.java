package org.fangkuai.coach;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.fangkuai.bot.eval.Evaluator;
import org.fangkuai.bot.eval.Evaluators;
import org.fangkuai.bot.eval.Feature;
import org.fangkuai.bot.eval.Weights;
import org.fangkuai.bot.search.BeamSearch;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Strategy;
import org.fangkuai.position.Move;

/** Rates moves with one evaluator. Losses are measured in needless holes. */
final class MoveRater {
    private static final int CANDIDATES = 2;

    /** The played move's sequence and the best sequence, which may be the same, with the loss between them. */
    record Comparison(BeamSearch.Line played, BeamSearch.Line best, double loss) {}

    private final BeamSearch beam;
    private final double hole;

    private MoveRater(GameSetup setup, Evaluator.Factory evaluation, float firstImpression, double hole) {
        beam = new BeamSearch(setup.spec().rules(), setup.handling().kicks(), evaluation, firstImpression);
        this.hole = hole;
    }

    /** Creates a rater for what the mode is played for. */
    static MoveRater forGoal(GameSetup setup) {
        Strategy strategy = judgedAs(setup.spec().strategy());
        double hole = switch (strategy) {
            case SURVIVAL -> 70;
            case ATTACK, SCORE -> 3;
            case SPRINT, PERFECT_CLEAR -> 4;
            case DIG -> 5;
            case QUADS -> 12;
            case COMBO -> 1;
        };
        // In a sprint, a hole that can be repaired costs no extra piece, but it does cost the time of a soft drop. The
        // position right after the move therefore counts too.
        return new MoveRater(setup, Evaluators.of(strategy), strategy == Strategy.SPRINT ? 0.4f : 0, hole);
    }

    /**
     * Creates a rater for the quality of the stack alone. It allows the overhangs that a spin or a perfect clear needs,
     * in modes that reward those.
     */
    static MoveRater forStack(GameSetup setup) {
        ModeSpec spec = setup.spec();
        Weights weights = Weights.named("steady");
        weights = judgedAs(spec.strategy()) == Strategy.ATTACK ? weights : weights.with(Feature.NOTCHES, 0);
        return new MoveRater(
                setup,
                spec.rules().scoring().hasSpins() ? weights : weights.with(Feature.CLEARABLE_OVERHANGS, 0),
                /* firstImpression= */ 1,
                /* hole= */ 1);
    }

    /** The grades are calibrated on the attack weights, and a move that is good for attack also scores well. */
    static Strategy judgedAs(Strategy played) {
        return played == Strategy.SCORE ? Strategy.ATTACK : played;
    }

    Comparison compare(LegalMoves legalMoves, Move played) {
        BeamSearch.Line own = beam.follow(legalMoves.visible(), played);
        BeamSearch.Line best = best(legalMoves, CANDIDATES, move -> !move.covers(played.placement())).stream()
                .filter(line -> line.value() > own.value())
                .findFirst()
                .orElse(own);
        return new Comparison(own, best, (best.value() - own.value()) / hole);
    }

    /** Returns the sequences of up to {@code count} promising moves that can really be played, best first. */
    List<BeamSearch.Line> best(LegalMoves legalMoves, int count, Predicate<Move> wanted) {
        return beam.shortlist(legalMoves.visible(), legalMoves.moves()).stream()
                .filter(wanted)
                .filter(legalMoves::allows)
                .limit(count)
                .map(move -> beam.follow(legalMoves.visible(), move))
                .sorted(Comparator.comparing(BeamSearch.Line::value).reversed())
                .toList();
    }
}
