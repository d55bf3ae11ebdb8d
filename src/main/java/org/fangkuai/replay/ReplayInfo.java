package org.fangkuai.replay;

/**
 * Who played a game, and when.
 *
 * @param id a random number that identifies the game
 * @param playedAt when the game began, in milliseconds since 1970
 */
public record ReplayInfo(long id, String name, long playedAt) {
    public static final int LONGEST_NAME = 40;

    public ReplayInfo {
        name = name.codePoints()
                .filter(character -> !Character.isISOControl(character))
                .limit(LONGEST_NAME)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
