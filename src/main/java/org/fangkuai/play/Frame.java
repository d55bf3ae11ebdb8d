package org.fangkuai.play;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.fangkuai.bot.Move;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.Category;
import org.fangkuai.mode.Match;
import org.fangkuai.mode.Opening;
import org.fangkuai.mode.Plan;
import org.fangkuai.mode.Setup;
import org.fangkuai.mode.Statistics;
import org.jspecify.annotations.Nullable;

/**
 * All that there is to show of a game at one moment.
 *
 * @param time the game's time, but running on after its end so that effects can finish
 * @param recent the events that an effect may still be showing, oldest first
 */
public record Frame(
        Opening opening,
        Plan plan,
        Status status,
        Match.State wells,
        Statistics statistics,
        long time,
        List<Moment> recent,
        Stakes stakes) {
    /**
     * An event, and the time of the pulse or key that brought it.
     *
     * @param number rises with each event, also from one game to the next
     */
    public record Moment(long number, long time, Event event) {}

    /**
     * What only a game that is played has.
     *
     * @param result null until the game is over
     */
    public record Stakes(Bests bests, @Nullable Result result, Rounds rounds, Optional<Move> hint) {}

    static Frame watched(
            Opening opening,
            Plan plan,
            boolean playing,
            Match.State wells,
            Statistics statistics,
            long time,
            List<Moment> recent) {
        Rounds rounds = plan.hasRival() ? Rounds.NONE.after(wells, 1, Optional.empty()) : Rounds.NONE;
        return new Frame(
                opening,
                plan,
                playing ? Status.REPLAYING : Status.STILL,
                wells,
                statistics,
                time,
                recent,
                new Stakes(Bests.NONE, null, rounds, Optional.empty()));
    }

    /** One well that is studied or practised on. */
    public static Frame alone(
            Opening opening, Plan plan, Snapshot game, Statistics statistics, long time, List<Moment> recent) {
        Stakes none = new Stakes(Bests.NONE, null, Rounds.NONE, Optional.empty());
        Status status = recent.isEmpty() ? Status.STILL : Status.REPLAYING;
        return new Frame(
                opening, plan, status, new Match.State(game, Optional.empty()), statistics, time, recent, none);
    }

    public Snapshot game() {
        return wells.own();
    }

    public Setup setup() {
        return opening.setup();
    }

    public Bests bests() {
        return stakes.bests;
    }

    public @Nullable Result result() {
        return stakes.result;
    }

    /** The same moment in the second well. */
    public Optional<Frame> rival() {
        return wells.rival().map(other -> {
            List<Moment> theirs = recent.stream()
                    .flatMap(moment -> moment.event instanceof Event.Rival wrapped
                            ? Stream.of(new Moment(moment.number, moment.time, wrapped.event()))
                            : Stream.empty())
                    .toList();
            return new Frame(
                    opening,
                    plan,
                    status,
                    new Match.State(other, Optional.empty()),
                    Statistics.NONE,
                    time,
                    theirs,
                    new Stakes(Bests.NONE, null, stakes.rounds.reversed(), Optional.empty()));
        });
    }

    /** The best result with which this game is compared. */
    public OptionalLong best() {
        return stakes.bests.of(category());
    }

    /** The splits against which this game runs, or ran. */
    public List<Long> splitsToBeat() {
        return stakes.result == null ? stakes.bests.splitsOf(category()) : stakes.result.earlierSplits();
    }

    private Category category() {
        return setup().category(game().preferences().easiest());
    }
}
