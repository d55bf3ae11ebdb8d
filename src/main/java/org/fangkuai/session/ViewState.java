package org.fangkuai.session;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.history.PersonalBests;
import org.fangkuai.match.Match;
import org.fangkuai.match.MatchScore;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.position.Move;
import org.fangkuai.stats.Statistics;
import org.jspecify.annotations.Nullable;

/**
 * All that there is to show of a game at one moment.
 *
 * @param time the game's time, but running on after its end so that effects can finish
 * @param recent the events that an effect may still be showing, oldest first
 */
public record ViewState(
        GameStart gameStart,
        ModeSpec spec,
        Status status,
        Match.State boards,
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
    public record Stakes(PersonalBests bests, @Nullable GameResult result, MatchScore rounds, Optional<Move> hint) {}

    static ViewState watched(
            GameStart gameStart,
            ModeSpec spec,
            boolean playing,
            Match.State boards,
            Statistics statistics,
            long time,
            List<Moment> recent) {
        MatchScore rounds = spec.hasRival() ? MatchScore.NONE.after(boards, 1, Optional.empty()) : MatchScore.NONE;
        return new ViewState(
                gameStart,
                spec,
                playing ? Status.REPLAYING : Status.STILL,
                boards,
                statistics,
                time,
                recent,
                new Stakes(PersonalBests.NONE, null, rounds, Optional.empty()));
    }

    /** One well that is studied or practised on. */
    public static ViewState alone(
            GameStart gameStart, ModeSpec spec, Snapshot game, Statistics statistics, long time, List<Moment> recent) {
        Stakes none = new Stakes(PersonalBests.NONE, null, MatchScore.NONE, Optional.empty());
        Status status = recent.isEmpty() ? Status.STILL : Status.REPLAYING;
        return new ViewState(
                gameStart, spec, status, new Match.State(game, Optional.empty()), statistics, time, recent, none);
    }

    public Snapshot game() {
        return boards.own();
    }

    public GameSetup setup() {
        return gameStart.setup();
    }

    public PersonalBests bests() {
        return stakes.bests;
    }

    public @Nullable GameResult result() {
        return stakes.result;
    }

    /** The same moment in the second well. */
    public Optional<ViewState> rival() {
        return boards.rival().map(other -> {
            List<Moment> theirs = recent.stream()
                    .flatMap(moment -> moment.event instanceof Event.Rival wrapped
                            ? Stream.of(new Moment(moment.number, moment.time, wrapped.event()))
                            : Stream.empty())
                    .toList();
            return new ViewState(
                    gameStart,
                    spec,
                    status,
                    new Match.State(other, Optional.empty()),
                    Statistics.NONE,
                    time,
                    theirs,
                    new Stakes(PersonalBests.NONE, null, stakes.rounds.reversed(), Optional.empty()));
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

    private LeaderboardKey category() {
        return setup().category(game().liveSettings().easiest());
    }
}
