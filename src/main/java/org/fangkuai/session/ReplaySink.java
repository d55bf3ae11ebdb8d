package org.fangkuai.session;

import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayInfo;

/** Receives the recording of a live game. */
public interface ReplaySink {
    /** A sink that saves nothing. */
    ReplaySink NONE = new ReplaySink() {
        @Override
        public ReplayInfo newInfo() {
            return new ReplayInfo(0, "", 0);
        }

        @Override
        public void save(Replay replay) {}
    };

    /** Returns the id, player name and start time for a game that begins now. */
    ReplayInfo newInfo();

    /**
     * Saves the game so far. This is called periodically during a game, and with the summary at its end. It must not
     * block.
     */
    void save(Replay replay);
}
