package org.fangkuai.net;

/**
 * How busy a server is.
 *
 * @param players the people who are connected to its rooms, including spectators but not the server's own bots
 */
public record Census(int rooms, int players) {}
