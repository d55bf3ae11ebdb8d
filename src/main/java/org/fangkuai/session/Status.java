package org.fangkuai.session;

/** How a game stands with its player. */
public enum Status {
    READY,
    PLAYING,
    PAUSED,
    /** The well is shown again, but time has not yet started. */
    RESUMING,
    OVER,
    /** A game runs that is not played for the record: a replay, the bot's, or one for practice. */
    REPLAYING,
    /** Such a game stands at a moment. */
    STILL;

    /** Begun and not over. */
    public boolean isInProgress() {
        return this == PAUSED || isRunning();
    }

    /** The keys belong to the game. */
    public boolean isRunning() {
        return this == PLAYING || this == RESUMING;
    }

    /** A pause hides the well, so that it is no time to think. */
    public boolean showsPieces() {
        return this != READY && this != PAUSED;
    }
}
