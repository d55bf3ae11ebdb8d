package org.fangkuai.ui.view;

import org.fangkuai.learn.Mistake;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.Replay;

/** What one screen may ask of the window. */
public interface Navigator {
    /** Goes to the screen from which this one was opened. */
    void back();

    void watch(GameRecord replay);

    void review(GameRecord replay);

    /** Gives a position back, to be played again. */
    void retry(Mistake mistake);

    /** Asks where to, and saves a copy. */
    void saveAs(Replay replay);

    /** Plays on from a moment of a replay. */
    void takeOver(Replay replay, long time);
}
