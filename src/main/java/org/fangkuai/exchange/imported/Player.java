package org.fangkuai.exchange.imported;

import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.text.VisibleText;

/**
 * Someone who played in a file's games.
 *
 * @param id what tells the players of a file apart: the site's id if the file has one, and otherwise the name
 * @param name empty if the file gives none, as a Jstris replay never does
 */
public record Player(String id, String name) {
    public static final Player UNNAMED = new Player("", "");

    private static final int MAX_ID_LENGTH = 64;

    public Player {
        id = VisibleText.of(id, MAX_ID_LENGTH);
        name = VisibleText.of(name, ReplayInfo.MAX_NAME_LENGTH);
    }
}
