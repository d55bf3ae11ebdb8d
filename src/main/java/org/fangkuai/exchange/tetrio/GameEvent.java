package org.fangkuai.exchange.tetrio;

import java.util.OptionalInt;
import org.fangkuai.rules.Button;

/** An event of a replay that changes the game. */
sealed interface GameEvent {
    int frame();

    /**
     * A key went down or up.
     *
     * @param subframe how far into the frame, from 0 to 1
     * @param hoisted whether it was already down when the game began
     */
    record Key(int frame, double subframe, Button button, boolean down, boolean hoisted) implements GameEvent {}

    /**
     * An opponent's garbage has arrived. It cannot rise until it is confirmed.
     *
     * @param acknowledged the number of the last of this player's attacks that the opponent had received
     * @param hole the hole's column, which only the oldest engine sends
     */
    record Attack(int frame, String id, int rows, OptionalInt acknowledged, OptionalInt hole) implements GameEvent {}

    record Confirmation(int frame, String id) implements GameEvent {}
}
