package org.fangkuai.testing;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.LiveSettings;
import org.fangkuai.replay.MoveList;
import org.fangkuai.replay.MoveStart;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.replay.Replay;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.stats.FinesseTracker;

/** Creates games as another program would supply them: pieces and placements, without key presses. */
public final class MoveLists {
    private MoveLists() {}

    /** Only what the player saw, and where and when each piece locked, is taken from the replay. */
    public static MoveList of(Replay replay) {
        List<List<PlayedMove>> seats = IntStream.range(
                        0, replay.gameStart().setup().spec().seats().count())
                .mapToObj(seat -> replay.moves(seat).stream()
                        .map(MoveLists::withoutInputs)
                        .toList())
                .toList();
        return new MoveList(replay.info(), replay.gameStart(), seats, replay.length());
    }

    private static PlayedMove withoutInputs(PlayedMove move) {
        MoveStart seen = move.before();
        LiveSettings settings = new LiveSettings(Difficulty.EASY, Difficulty.EASY, Handling.DEFAULT);
        long time = move.lock().time();
        return new PlayedMove(
                move.number(),
                new MoveStart.Given(seen.position(), seen.counters(), seen.incoming(), seen.linesLeft(), settings),
                new Event.Locked(time, seen.position().lock(move.played()), 0, time),
                FinesseTracker.NONE,
                move.wins());
    }
}
