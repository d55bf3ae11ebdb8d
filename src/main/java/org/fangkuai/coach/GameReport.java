package org.fangkuai.coach;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Strategy;
import org.fangkuai.opener.Attempt;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.Playback;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.stats.Stat;
import org.fangkuai.stats.Statistics;

/**
 * What is kept of a review, so that many games can be compared without grading them again.
 *
 * @param measures those that the game has
 */
public record GameReport(Map<Measure, Double> measures, List<Habit> habits, List<OpenerUse> openers) {
    /** An opener's attack is counted over this many pieces, which are three bags. */
    public static final int PIECES_OF_AN_OPENER = 21;

    /** An opener that the player began, by its id in the book. */
    public record OpenerUse(String id, boolean finished, int attack) {}

    public GameReport {
        measures = Map.copyOf(measures);
        habits = List.copyOf(habits);
        openers = List.copyOf(openers);
    }

    /** Sums up a complete review. It plays the game through, which takes a while. */
    public static GameReport of(GameRecord game, Review review) {
        GameSetup setup = game.gameStart().setup();
        List<PlayedMove> moves =
                review.moveReviews().stream().map(MoveReview::playedMove).toList();
        return new GameReport(
                measures(game, review),
                review.habits(),
                Plans.of(setup, setup.spec().strategy(), moves).openers().stream()
                        .filter(attempt -> attempt.result() != Attempt.Result.INTERRUPTED)
                        .map(attempt -> use(attempt, moves))
                        .toList());
    }

    private static Map<Measure, Double> measures(GameRecord game, Review review) {
        ModeSpec spec = game.gameStart().setup().spec();
        Playback end = game.end();
        Snapshot board = end.state().board(Playable.FIRST_SEAT);
        Statistics statistics = end.statistics().of(Playable.FIRST_SEAT);
        Map<Measure, Double> known = new EnumMap<>(Measure.class);
        for (Measure measure : Measure.values()) {
            OptionalDouble value = switch (measure) {
                case ACCURACY -> review.accuracy();
                case PPS -> Stat.PPS.value(board, statistics);
                case KPP -> Stat.KPP.value(board, statistics);
                case APM ->
                    spec.strategy() == Strategy.ATTACK ? Stat.APM.value(board, statistics) : OptionalDouble.empty();
                case FINESSE ->
                    spec.hud().shows(HudSpec.Extra.FINESSE)
                            ? OptionalDouble.of((double) statistics.finesse().faults()
                                    / Math.max(1, board.counters().pieces()))
                            : OptionalDouble.empty();
                case QUAD_RATE -> Stat.QUAD_RATE.value(board, statistics);
            };
            value.ifPresent(figure -> known.put(measure, figure));
        }
        return known;
    }

    private static OpenerUse use(Attempt attempt, List<PlayedMove> moves) {
        int attack = moves.stream()
                .skip(attempt.moves().get(0).number() - 1)
                .limit(PIECES_OF_AN_OPENER)
                .mapToInt(move ->
                        move.position().rules().scoring().attack(move.lock().clear()))
                .sum();
        return new OpenerUse(attempt.opener().id(), attempt.result() != Attempt.Result.LEFT, attack);
    }
}
