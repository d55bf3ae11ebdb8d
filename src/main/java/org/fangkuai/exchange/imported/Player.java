package org.fangkuai.exchange.imported;

import java.util.Set;
import org.fangkuai.replay.ReplayInfo;

/**
 * Someone who played in a file's games.
 *
 * @param id what tells the players of a file apart: the site's id if the file has one, and otherwise the name
 * @param name empty if the file gives none, as a Jstris replay never does
 */
public record Player(String id, String name) {
    public static final Player UNNAMED = new Player("", "");

    private static final int MAX_ID_LENGTH = 64;

    /** Characters that could control a terminal, break a line, or reverse the text around a name. */
    private static final Set<Byte> INVISIBLE = Set.of(
            Character.CONTROL,
            Character.FORMAT,
            Character.SURROGATE,
            Character.LINE_SEPARATOR,
            Character.PARAGRAPH_SEPARATOR);

    public Player {
        id = visible(id, MAX_ID_LENGTH);
        name = visible(name, ReplayInfo.MAX_NAME_LENGTH);
    }

    private static String visible(String text, int maxLength) {
        return text.codePoints()
                .filter(character -> !INVISIBLE.contains((byte) Character.getType(character)))
                .limit(maxLength)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
