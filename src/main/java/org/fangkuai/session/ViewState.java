package org.fangkuai.session;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.history.PersonalBests;
import org.fangkuai.match.MatchScore;
import org.fangkuai.match.MatchState;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.position.Move;
import org.fangkuai.stats.MatchStatistics;
import org.fangkuai.stats.Statistics;
import org.jspecify.annotations.Nullable;

/**
 * Everything needed to show a game at one moment, as seen from one seat.
 *
 * @param time the game time, which here keeps running after the game ends so that effects can finish
 * @param events the events of all seats that an effect may still be showing, oldest first
 */
public record ViewState(
        GameStart gameStart,
        ModeSpec spec,
        Status status,
        MatchState boards,
        MatchStatistics allStatistics,
        int seat,
        long time,
        List<TimedEvent> events,
        PlayInfo playInfo) {

    /**
     * An event, and the time of the pulse or key press that caused it.
     *
     * @param number increases with each event, and is not reset between games
     */
    public record TimedEvent(long number, long time, int seat, Event event) {}

    /**
     * What is known about a game beyond its boards. Most of it exists only while the game is played.
     *
     * @param result null until the game is over
     * @param names the player of each seat, as far as the game names them; our own games name only the first
     */
    public record PlayInfo(
            PersonalBests bests,
            @Nullable GameResult result,
            MatchScore matchScore,
            Optional<Move> hint,
            List<String> names) {
        static PlayInfo of(MatchScore matchScore, List<String> names) {
            return new PlayInfo(PersonalBests.NONE, null, matchScore, Optional.empty(), names);
        }
    }

    static ViewState watched(
            GameStart gameStart,
            ModeSpec spec,
            boolean playing,
            MatchState boards,
            MatchStatistics statistics,
            long time,
            List<TimedEvent> events) {
        PlayInfo playInfo = PlayInfo.of(MatchScore.NONE.after(boards, 1, Optional.empty()), List.of());
        Status status = playing ? Status.REPLAYING : Status.STILL;
        return new ViewState(gameStart, spec, status, boards, statistics, Playable.FIRST_SEAT, time, events, playInfo);
    }

    /** Creates the state of a single board in a review or in practice. */
    public static ViewState alone(
            GameStart gameStart,
            ModeSpec spec,
            Snapshot game,
            Statistics statistics,
            long time,
            List<TimedEvent> events) {
        MatchStatistics own = new MatchStatistics(Map.of(Playable.FIRST_SEAT, statistics));
        return watched(gameStart, spec, !events.isEmpty(), MatchState.of(game), own, time, events);
    }

    /** The same moment as seen from an opponent's seat, which has no bests and no hint. */
    public ViewState atSeat(int other) {
        return other == seat
                ? this
                : new ViewState(
                        gameStart,
                        spec,
                        status,
                        boards,
                        allStatistics,
                        other,
                        time,
                        events,
                        PlayInfo.of(playInfo.matchScore, playInfo.names));
    }

    /** The same moment of a round, with the score of its match and the names of its players. */
    ViewState inRound(MatchScore score, List<String> names) {
        return new ViewState(
                gameStart, spec, status, boards, allStatistics, seat, time, events, PlayInfo.of(score, names));
    }

    /** The name of this seat's player, or an empty text if it is not known. */
    public String playerName() {
        return seat < playInfo.names.size() ? playInfo.names.get(seat) : "";
    }

    public Snapshot game() {
        return boards.board(seat);
    }

    public Statistics statistics() {
        return allStatistics.of(seat);
    }

    /** This seat's recent events, oldest first. */
    public List<TimedEvent> recent() {
        return boards.seats() == 1
                ? events
                : events.stream().filter(timed -> timed.seat == seat).toList();
    }

    /** The recent events since the last undo, so that a move that was taken back is not celebrated. */
    public List<TimedEvent> recentSinceUndo() {
        List<TimedEvent> recent = recent();
        int first = recent.size();
        while (first > 0 && !(recent.get(first - 1).event() instanceof Event.Undone)) {
            first--;
        }
        return recent.subList(first, recent.size());
    }

    public GameSetup setup() {
        return gameStart.setup();
    }

    public PersonalBests bests() {
        return playInfo.bests;
    }

    public @Nullable GameResult result() {
        return playInfo.result;
    }

    /** The best result with which this game is compared. */
    public OptionalLong best() {
        return playInfo.bests.of(category());
    }

    /** The split times of the best game, with which this game is compared. */
    public List<Long> splitsToBeat() {
        return playInfo.result == null ? playInfo.bests.splitsOf(category()) : playInfo.result.earlierSplits();
    }

    private LeaderboardKey category() {
        return setup().category(game().liveSettings().easiest());
    }
}
