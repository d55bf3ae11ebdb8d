package org.fangkuai.replay;

/**
 * Who played a game, and when.
 *
 * @param id a random number that identifies the game
 * @param playedAt when the game began, in milliseconds since 1970
 */
public record ReplayInfo(long id, String name, long playedAt) {
    public static final int MAX_NAME_LENGTH = 40;

    public ReplayInfo {
        name = name.codePoints()
                .filter(character -> !Character.isISOControl(character))
                .limit(MAX_NAME_LENGTH)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
