package org.fangkuai.replay;

/**
 * Who played a game, and when.
 *
 * @param id a random number that identifies the game
 * @param playedAt when the game began, in milliseconds since 1970
 */
public record ReplayInfo(long id, String name, long playedAt) {
    public static final int MAX_NAME_LENGTH = 40;

    /** The latest time at which a game can begin: the end of the year 9999. */
    public static final long LATEST = 253_402_300_799_999L;

    public ReplayInfo {
        name = name.codePoints()
                .filter(character -> !Character.isISOControl(character))
                .limit(MAX_NAME_LENGTH)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
