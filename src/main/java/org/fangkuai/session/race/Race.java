package org.fangkuai.session.race;

import java.util.List;
import java.util.OptionalLong;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.Playable;
import org.fangkuai.replay.Playback;

/** Plays a {@link Ghost} in step with the player's game, and times the gap between them. */
public final class Race {
    private final Ghost ghost;
    private final Snapshot start;
    private Playback playback;
    private long elapsed;
    private int cleared;
    private OptionalLong gapAtLastClear = OptionalLong.empty();

    public Race(Ghost ghost) {
        this.ghost = ghost;
        playback = ghost.game().playback();
        start = ghost.game().gameStart().newGame().snapshot();
    }

    public Ghost ghost() {
        return ghost;
    }

    /** The ghost's board before its first piece. */
    public Snapshot start() {
        return start;
    }

    public Snapshot board() {
        return elapsed == 0 ? start : playback.state().board(Playable.FIRST_SEAT);
    }

    /** Brings the ghost to the time that the player has played. An earlier time than before starts the race again. */
    public void follow(Snapshot player) {
        if (player.elapsed() < elapsed) {
            playback = ghost.game().playback();
            cleared = 0;
            gapAtLastClear = OptionalLong.empty();
        }
        elapsed = player.elapsed();
        playback.advanceTo(start.startsAt() + elapsed);
        int now = ghost.lineTimes().size() - player.remaining();
        if (now > cleared) {
            cleared = now;
            gapAtLastClear = OptionalLong.of(elapsed - ghost.lineTimes().get(cleared - 1));
        }
    }

    /**
     * How much later than the ghost the player is, which is negative for a player who is ahead. It is the gap at the
     * player's latest line, or the time since the ghost cleared the next one if that is longer. It is empty until one
     * of the two has cleared a line.
     */
    public OptionalLong gap() {
        List<Long> times = ghost.lineTimes();
        long overdue = cleared < times.size() ? elapsed - times.get(cleared) : Long.MIN_VALUE;
        if (gapAtLastClear.isEmpty()) {
            return overdue > 0 ? OptionalLong.of(overdue) : OptionalLong.empty();
        }
        return OptionalLong.of(Math.max(gapAtLastClear.getAsLong(), overdue));
    }
}
