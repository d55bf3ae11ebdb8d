package org.fangkuai.ui.view;

import org.fangkuai.learn.Mistake;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.Replay;

/** The requests that a screen can make of the window, such as opening another screen. */
public interface Navigator {
    /** Goes to the screen from which this one was opened. */
    void back();

    void watch(GameRecord replay);

    void review(GameRecord replay);

    /** Opens the position of a mistake in practice, so that the player can try the move again. */
    void retry(Mistake mistake);

    /** Asks the player for a file name, and saves a copy of the replay. */
    void saveAs(Replay replay);

    /** Lets the player continue a replay's game from the given time. */
    void takeOver(Replay replay, long time);
}
