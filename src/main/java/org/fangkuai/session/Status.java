package org.fangkuai.session;

/** The state of a game as the player sees it. */
public enum Status {
    READY,
    PLAYING,
    PAUSED,
    /** After a pause, the board is shown again but the clock has not restarted yet. */
    RESUMING,
    OVER,
    /** A replay, the bot's game or a practice game is running. */
    REPLAYING,
    /** A replay, the bot's game or a practice game is standing still. */
    STILL;

    /** Whether the game has begun and is not over. */
    public boolean isInProgress() {
        return this == PAUSED || isRunning();
    }

    /** Whether the game is being played or about to resume, so that the keys go to the game. */
    public boolean isRunning() {
        return this == PLAYING || this == RESUMING;
    }

    /** Whether the pieces are visible. A pause hides them, so that it cannot be used as extra thinking time. */
    public boolean showsPieces() {
        return this != READY && this != PAUSED;
    }
}
