package org.fangkuai.net;

import java.time.Duration;

/**
 * What one server allows. The limits that clients must know are in the protocol's own {@code Limits}.
 *
 * @param perAddress the connections from one address; loopback, where a proxy connects from, has no such limit
 * @param frames the WebSocket frames of one connection, including control frames and fragments
 * @param waitingBytes what may wait to be sent to one connection
 * @param helloTime the time for the HTTP request, and then the time for the hello
 * @param closeTime how long a closed connection is given to read why
 */
public record ServerLimits(
        int rooms,
        int connections,
        int perAddress,
        int bots,
        Rate frames,
        Rate bytes,
        int waitingBytes,
        Duration helloTime,
        Duration closeTime) {
    public static final ServerLimits DEFAULT = new ServerLimits(
            500,
            2000,
            64,
            16,
            new Rate(60, 600),
            new Rate(16 * 1024, 256 * 1024),
            64 * 1024,
            Duration.ofSeconds(5),
            Duration.ofSeconds(2));

    public ServerLimits withCounts(int maxRooms, int maxConnections, int maxPerAddress, int maxBots) {
        return new ServerLimits(
                maxRooms, maxConnections, maxPerAddress, maxBots, frames, bytes, waitingBytes, helloTime, closeTime);
    }
}
