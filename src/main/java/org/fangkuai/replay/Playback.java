package org.fangkuai.replay;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.fangkuai.match.MatchState;
import org.fangkuai.match.SeatEvent;
import org.fangkuai.rules.Time;
import org.fangkuai.stats.MatchStatistics;

/** A {@link GameRecord} being played through. It only moves forward; a {@link SeekIndex} gives one for any moment. */
public interface Playback {
    MatchState state();

    MatchStatistics statistics();

    /** Plays everything up to a moment, that moment included. */
    List<SeatEvent> advanceTo(long moment);

    /** Plays from time 0 up to a moment. It goes in steps, so that the events need not all be held at once. */
    default void skipTo(long moment) {
        long stride = 10 * Time.SECOND;
        for (long step = stride; step < moment; step += stride) {
            advanceTo(step);
        }
        advanceTo(moment);
    }

    /** Returns a supplier of new playbacks that start from this playback's current moment. */
    Supplier<Playback> bookmark();

    /** The first moment so far at which the game did not play as it was recorded, if there is one. */
    OptionalLong firstMismatch();
}
