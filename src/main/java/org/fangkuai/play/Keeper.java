package org.fangkuai.play;

import org.fangkuai.replay.Replay;
import org.fangkuai.replay.Signature;

/** Where a live game is recorded to. */
public interface Keeper {
    /** Keeps nothing. */
    Keeper NONE = new Keeper() {
        @Override
        public Signature sign() {
            return new Signature(0, "", 0);
        }

        @Override
        public void keep(Replay replay) {}
    };

    /** The signature of a game that begins now. */
    Signature sign();

    /** Takes a game as it stands: now and then while it goes on, and with its summary at its end. It must not wait. */
    void keep(Replay replay);
}
