package org.fangkuai.exchange.tetrio;

import java.util.List;

/**
 * One player's round as a file has it.
 *
 * @param lastFrame the frame of the event that ends the game
 * @param frames the game's length, which may include that frame
 */
record StoredGame(
        GameOptions options, List<GameEvent> events, int lastFrame, int frames, Totals totals, Ending ending) {}
