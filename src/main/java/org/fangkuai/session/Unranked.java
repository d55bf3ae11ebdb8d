package org.fangkuai.session;

/** Why a game is left out of the leaderboards. */
public enum Unranked {
    /** The mode has no leaderboard. */
    MODE,
    HINT,
    TAKEN_OVER,
    /** It was a race on the pieces of its ghost. */
    KNOWN_PIECES,
    /** It was not ranked when it was saved. A replay does not say why. */
    WHEN_SAVED,
    GOAL_MISSED,
    /** A game without a piece is not stored. */
    NO_PIECE
}
