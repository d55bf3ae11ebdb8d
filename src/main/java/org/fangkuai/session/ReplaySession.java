package org.fangkuai.session;

import java.util.List;
import java.util.Optional;
import org.fangkuai.match.MatchRound;
import org.fangkuai.match.MatchScore;
import org.fangkuai.match.MatchState;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Seats;
import org.fangkuai.replay.Entrant;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.MoveList;
import org.fangkuai.replay.Playback;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.rules.Time;
import org.fangkuai.stats.MatchStatistics;

/** Shows a replay in real time. */
public final class ReplaySession extends WatchedSession {
    private SeekIndex index;
    private ModeSpec spec;
    private Playback playback;
    private long time;
    private MatchScore scoreBefore = MatchScore.NONE;
    private List<String> names = List.of();

    public ReplaySession(SeekIndex index) {
        this.index = index;
        spec = index.game().gameStart().setup().spec();
        playback = index.at(0);
    }

    /** Returns a still picture of one moment of a game, with its players' names and the score of its match. */
    public static ViewState still(GameRecord game, MatchState boards) {
        GameStart start = game.gameStart();
        MatchScore before = game.info().round().map(MatchRound::scoreBefore).orElse(MatchScore.NONE);
        return ViewState.watched(start, start.setup().spec(), false, boards, MatchStatistics.NONE, 0, List.of())
                .inRound(scoreAt(game, start.setup().spec(), before, boards), namesOf(game));
    }

    /** In a room, the server's places say who won, and they count once every board is over. */
    private static MatchScore scoreAt(GameRecord game, ModeSpec spec, MatchScore before, MatchState boards) {
        Seats seats = spec.seats();
        if (!seats.isInRoom()) {
            return before.after(boards, seats.firstTo(), Optional.empty());
        }
        return boards.isOver() ? before.plus(Entrant.winners(game.entrants()), seats.firstTo()) : before;
    }

    private static List<String> namesOf(GameRecord game) {
        return game instanceof MoveList list
                ? list.seats().stream().map(board -> board.info().name()).toList()
                : List.of(game.info().name());
    }

    /** Loads another replay with the score at which its round began, paused at its start. */
    public void load(SeekIndex other, MatchScore before) {
        index = other;
        scoreBefore = before;
        names = namesOf(other.game());
        spec = other.game().gameStart().setup().spec();
        pause();
        seek(0);
    }

    @Override
    public ViewState view() {
        MatchState boards = playback.state();
        return ViewState.watched(
                        index.game().gameStart(),
                        spec,
                        isMoving(),
                        boards,
                        playback.statistics(),
                        time,
                        recent.events())
                .inRound(scoreAt(index.game(), spec, scoreBefore, boards), names);
    }

    public long position() {
        return Math.min(time, length());
    }

    public long length() {
        return index.game().length();
    }

    @Override
    void restartIfOver() {
        if (time >= length()) {
            seek(0);
        }
    }

    public void seek(long moment) {
        time = Math.max(0, Math.min(moment, length()));
        playback = index.at(time);
        recent.clear();
    }

    /** Pauses, and moves to the moment at which the next piece locks. */
    public void stepForward() {
        pause();
        seek(index.lockAfter(position()));
    }

    public void stepBack() {
        pause();
        seek(index.lockBefore(position()));
    }

    @Override
    boolean advanceBy(long step) {
        time += step;
        recent.fade(time);
        playback.advanceTo(time).forEach(event -> recent.add(time, event));
        return time < length() + Time.SECOND;
    }
}
