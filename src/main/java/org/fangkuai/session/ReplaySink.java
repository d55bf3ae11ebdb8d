package org.fangkuai.session;

import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayInfo;

/** Where a live game is recorded to. */
public interface ReplaySink {
    /** Keeps nothing. */
    ReplaySink NONE = new ReplaySink() {
        @Override
        public ReplayInfo newInfo() {
            return new ReplayInfo(0, "", 0);
        }

        @Override
        public void save(Replay replay) {}
    };

    /** The signature of a game that begins now. */
    ReplayInfo newInfo();

    /** Takes a game as it stands: now and then while it goes on, and with its summary at its end. It must not wait. */
    void save(Replay replay);
}
