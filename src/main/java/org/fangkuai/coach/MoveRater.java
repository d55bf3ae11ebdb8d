package org.fangkuai.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.fangkuai.bot.eval.VisibleState;
import org.fangkuai.bot.search.BeamSearch;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.position.Move;

/** Rates moves by searching on from each of them over the same pieces. */
final class MoveRater {
    private static final int CANDIDATES = 2;

    /** With garbage waiting, a move is rated with its gap in each of these columns. */
    private static final List<Integer> GAPS = List.of(1, 5, 8);

    /** A move with its best continuation, and its value. */
    record Rated(BeamSearch.Line line, double value) {}

    /**
     * The played move and the best other move, if there is one.
     *
     * @param loss how much worse the played move is, which is negative if it is the better one
     */
    record Comparison(BeamSearch.Line played, BeamSearch.Line other, double loss) {}

    private final BeamSearch beam;
    private final CostModel model;

    MoveRater(GameSetup setup, CostModel model) {
        beam = new BeamSearch(setup.spec().rules(), setup.handling().kicks(), model.evaluation());
        this.model = model;
    }

    Comparison compare(LegalMoves legal, Move played) {
        Rated own = rate(legal.visible(), played);
        Rated other = best(legal, CANDIDATES, move -> !isSame(move, played)).stream()
                .findFirst()
                .orElse(own);
        return new Comparison(own.line, other.line, model.loss(other.value - own.value));
    }

    /** Compares the played move with a sequence that is known to work to its end. */
    Comparison compare(LegalMoves legal, Move played, List<Move> sequence) {
        BeamSearch.Line own = beam.follow(legal.visible(), played);
        double value = beam.valueOf(legal.visible(), sequence);
        return new Comparison(own, new BeamSearch.Line(sequence, value, false), model.loss(value - own.value()));
    }

    /**
     * Returns about {@code count} promising moves that can really be played, best first. Beside those with the best
     * continuations there is the one that looks best at a glance.
     */
    List<Rated> best(LegalMoves legal, int count, Predicate<Move> wanted) {
        VisibleState visible = legal.visible();
        Stream<Move> searched = beam.shortlist(visible, legal.moves()).stream()
                .filter(wanted)
                .filter(legal::allows)
                .limit(count);
        Stream<Move> obvious = legal.moves().stream()
                .filter(wanted)
                .map(move -> Map.entry(move, beam.glance(visible, move)))
                .sorted(Map.Entry.<Move, Double>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .filter(legal::allows)
                .limit(1);
        return Stream.concat(searched, obvious)
                .distinct()
                .map(move -> rate(visible, move))
                .sorted(Comparator.comparingDouble(Rated::value).reversed())
                .toList();
    }

    private Rated rate(VisibleState visible, Move move) {
        List<Rated> cases = (visible.incoming() == 0
                        ? Stream.of(visible)
                        : GAPS.stream().map(visible::guessing))
                .map(guess -> {
                    BeamSearch.Line line = beam.follow(guess, move);
                    return new Rated(line, line.value() + model.glance() * (beam.glance(guess, move) - line.value()));
                })
                .toList();
        BeamSearch.Line line = cases.get(0).line;
        double value = cases.stream().mapToDouble(Rated::value).average().orElseThrow();
        boolean idle = model.isLearned()
                && Continuation.of(visible.position(), line.moves()).beginsWithAnIdleOverhang();
        return new Rated(line, idle ? value - model.valueOfAnOverhang() : value);
    }

    /** The same cells are another move if a spin there would have counted. */
    private static boolean isSame(Move move, Move played) {
        return move.covers(played.placement()) && move.spin().compareTo(played.spin()) <= 0;
    }
}
