package org.fangkuai.engine;

import java.util.List;

/** Anything that is played as a game is: by stamped inputs and the passing of time. Each call returns what happened in it. */
public interface Playable {
    Snapshot snapshot();

    /** Does all that falls due until {@code time}, that moment included. */
    List<Event> advanceTo(long time);

    /** Applies an input at its stamp, after what is due then. A stamp in the past counts as now. */
    List<Event> apply(long time, Input input);
}
