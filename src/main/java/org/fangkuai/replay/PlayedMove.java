package org.fangkuai.replay;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.position.Move;
import org.fangkuai.stats.FinesseTracker;

/**
 * One piece of a game, from when the player first saw its position to its lock.
 *
 * @param number from 1
 * @param seen the game with the piece falling, at its spawn or when garbage last rose under it
 * @param finesse the presses that were spent on it
 * @param wins whether the lock reached the goal
 */
public record PlayedMove(int number, Snapshot seen, Event.Locked lock, FinesseTracker finesse, boolean wins) {
    /** Those of the first well. */
    public static List<PlayedMove> allIn(Replay replay) {
        List<PlayedMove> playedMoves = new ArrayList<>();
        ReplayPlayer cursor = ReplayPlayer.atStart(replay);
        Snapshot seen = cursor.game();
        while (cursor.hasMore()) {
            boolean looksAgain = seen.falling() == null;
            for (Event event : cursor.step()) {
                if (event instanceof Event.Locked lock) {
                    boolean wins = cursor.game().outcome() == Outcome.FINISHED;
                    playedMoves.add(new PlayedMove(
                            playedMoves.size() + 1,
                            seen,
                            lock,
                            cursor.statistics().finesse(),
                            wins));
                }
                looksAgain |= event instanceof Event.Locked
                        || event instanceof Event.GarbageRose
                        || event instanceof Event.BoardEmptied
                        || (event instanceof Event.Held && isBlindHold(seen));
            }
            seen = looksAgain ? cursor.game() : seen;
        }
        return List.copyOf(playedMoves);
    }

    /** The same position with another placement. */
    public PlayedMove retried(Event.Locked other, FinesseTracker presses) {
        return new PlayedMove(number, seen, other, presses, false);
    }

    /** Not if garbage has filled the spawn since the piece left it. */
    public boolean canBeRetried() {
        return !EditablePosition.of(seen).start().isOver();
    }

    public Move played() {
        return new Move(
                lock.piece(),
                lock.clear().spin(),
                lock.piece().piece() != seen.piece().orElseThrow().piece());
    }

    private static boolean isBlindHold(Snapshot game) {
        return game.pieceQueue().held() == null && game.previews().isEmpty();
    }
}
