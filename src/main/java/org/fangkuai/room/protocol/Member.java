package org.fangkuai.room.protocol;

import java.util.Optional;
import org.fangkuai.mode.Opponent;

/**
 * Someone in a room.
 *
 * @param id counts from 1 in the order of arrival, and is never used again
 * @param name may be empty, as a bot's always is
 * @param bot the level of a bot that the server plays
 * @param seated false for a spectator
 * @param connected false while the member may still come back
 * @param wins the rounds won in the current match
 */
public record Member(
        int id, String name, Optional<Opponent> bot, boolean seated, boolean ready, boolean connected, int wins) {}
