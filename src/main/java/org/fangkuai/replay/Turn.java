package org.fangkuai.replay;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.bot.Move;
import org.fangkuai.engine.Draft;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.Fingering;

/**
 * One piece of a game, from when the player first saw its position to its lock.
 *
 * @param number from 1
 * @param seen the game with the piece falling, at its spawn or when garbage last rose under it
 * @param fingering the presses that were spent on it
 * @param wins whether the lock reached the goal
 */
public record Turn(int number, Snapshot seen, Event.Locked lock, Fingering fingering, boolean wins) {
    /** Those of the first well. */
    public static List<Turn> allIn(Replay replay) {
        List<Turn> turns = new ArrayList<>();
        Cursor cursor = Cursor.atStart(replay);
        Snapshot seen = cursor.game();
        while (cursor.hasMore()) {
            boolean looksAgain = seen.falling() == null;
            for (Event event : cursor.step()) {
                if (event instanceof Event.Locked lock) {
                    boolean wins = cursor.game().outcome() == Outcome.FINISHED;
                    turns.add(new Turn(
                            turns.size() + 1, seen, lock, cursor.statistics().fingering(), wins));
                }
                looksAgain |= event instanceof Event.Locked
                        || event instanceof Event.GarbageRose
                        || event instanceof Event.WellEmptied
                        || (event instanceof Event.Held && isBlindHold(seen));
            }
            seen = looksAgain ? cursor.game() : seen;
        }
        return List.copyOf(turns);
    }

    /** The same position with another placement. */
    public Turn retried(Event.Locked other, Fingering presses) {
        return new Turn(number, seen, other, presses, false);
    }

    /** Not if garbage has filled the spawn since the piece left it. */
    public boolean canBeRetried() {
        return !Draft.of(seen).start().isOver();
    }

    public Move played() {
        return new Move(
                lock.piece(),
                lock.clear().spin(),
                lock.piece().piece() != seen.piece().orElseThrow().piece());
    }

    private static boolean isBlindHold(Snapshot game) {
        return game.supply().held() == null && game.previews().isEmpty();
    }
}
