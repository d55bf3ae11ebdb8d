package org.fangkuai.coach;

import java.util.List;
import java.util.Optional;
import org.fangkuai.bot.eval.Evaluators;
import org.fangkuai.bot.search.BestFirstSearch;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Strategy;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.replay.PlayedMove;

/** Grades a move by what it costs toward the goal, compared with the best move. */
final class CostJudge implements MoveJudge {
    private static final int STEPS_OF_THE_BOT = 400;

    /** With one preview or none, the bot's values are averages over unknown pieces, and moves this close are as good as equal. */
    private static final double TOLERANCE_FOR_SURVIVAL = 20;

    private final GameSetup setup;
    private final Strategy goal;
    private final CostModel model;
    private final MoveRater rater;

    /** It is absent where a perfect clear earns nothing. */
    private final Optional<PerfectClearsInSight> perfectClears;

    CostJudge(GameSetup setup, Strategy goal, CostModel model, MoveRater rater) {
        this.setup = setup;
        this.goal = goal;
        this.model = model;
        this.rater = rater;
        perfectClears = Plans.rewardsPerfectClears(setup, goal)
                ? Optional.of(new PerfectClearsInSight(setup))
                : Optional.empty();
    }

    @Override
    public MoveReview judge(PlayedMove move, LegalMoves legal) {
        return move.wins() ? MoveReview.best(move) : byPerfectClear(move, legal).orElseGet(() -> bySearch(move, legal));
    }

    private MoveReview bySearch(PlayedMove move, LegalMoves legal) {
        MoveRater.Comparison found = rater.compare(legal, move.played());
        Grade grade = Grade.of(found.loss());
        if (grade == Grade.BEST) {
            // A line clear is plain to see, so it is no hard find.
            boolean onlyMove =
                    Grade.of(-found.loss()).isMistake() && move.lock().clear().lines() == 0;
            return onlyMove ? MoveReview.best(move).praised(Praise.ONLY_MOVE) : MoveReview.best(move);
        }
        boolean covers =
                !PlacementAnalysis.of(move.position(), move.played()).covered().isEmpty();
        return !grade.isGoodOrBest() && (covers || !model.isLearned()) && isBotsChoice(move, legal)
                ? MoveReview.best(move)
                : review(move, legal, found);
    }

    /** Judges a move that keeps a perfect clear in sight or gives one up. Rising garbage would spoil it. */
    private Optional<MoveReview> byPerfectClear(PlayedMove move, LegalMoves legal) {
        if (perfectClears.isEmpty()
                || move.before().incoming() > 0
                || !(legal.visible().movement() instanceof MovementLimit.Free)) {
            return Optional.empty();
        }
        Optional<List<Move>> plain = perfectClears.get().plainest(move.position());
        int wanted = plain.map(List::size).orElse(Integer.MAX_VALUE);
        if (perfectClears
                .get()
                .piecesWith(move.position(), move.played())
                .filter(pieces -> pieces <= wanted)
                .isPresent()) {
            return Optional.of(MoveReview.best(move).following(new Plan.PerfectClear()));
        }
        return plain.filter(line -> legal.allows(line.get(0)))
                .map(line -> rater.compare(legal, move.played(), line))
                .filter(found -> !Grade.of(found.loss()).isGoodOrBest())
                .map(found -> review(move, legal, found));
    }

    /**
     * An overhang can pay off, or vanish for nothing, only beyond the visible pieces. The bot's search is narrower than
     * the coach's but goes further, and so it sees that.
     */
    private boolean isBotsChoice(PlayedMove move, LegalMoves legal) {
        BestFirstSearch search =
                new BestFirstSearch(setup.spec().rules(), setup.handling().kicks(), Evaluators.of(goal));
        search.consider(legal.visible(), legal.moves());
        search.think(STEPS_OF_THE_BOT);
        double tolerance = goal == Strategy.SURVIVAL ? TOLERANCE_FOR_SURVIVAL : 0;
        List<BestFirstSearch.Rated> ranking = search.ranking();
        return ranking.stream()
                .anyMatch(rated -> rated.move().covers(move.lock().piece())
                        && rated.value() >= ranking.get(0).value() - tolerance);
    }

    private MoveReview review(PlayedMove move, LegalMoves legal, MoveRater.Comparison found) {
        MovePair pair = MovePair.of(move, legal, goal, found);
        return MoveReview.worse(
                move,
                found.loss(),
                new MoveReview.Advice(
                        pair.betterLine().moves(),
                        FaultDetector.between(pair),
                        model.cost(found.loss(), move.before()),
                        Gain.of(pair),
                        KeySequence.of(pair.better().move(), legal)));
    }
}
