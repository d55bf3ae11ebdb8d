package org.fangkuai.ui.board;

/** What a board view is used for, which decides the cards beside it. */
public enum BoardRole {
    /** The player's own game. */
    PLAYED,
    /** A replay. Keys light up as they were pressed. */
    WATCHED,
    /** The bot's game. It is like a replay, but without finesse faults. */
    DEMO,
    /** The one opponent of a match. */
    OPPONENT,
    /** One of several opponents, which has no room for cards. */
    THUMBNAIL,
    /** A position in a review or in practice. Only the hold and the queue have cards. */
    STUDIED
}
