package org.fangkuai.net;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fangkuai.rules.Time;
import org.fangkuai.text.BadInputException;

/** Finds the games that are hosted on the local network. A {@link NearbyResponder} answers for each. */
public final class Nearby {
    static final int MAX_GAMES = 50;

    private static final Duration SEARCH_TIME = Duration.ofSeconds(1);

    /** Wi-Fi often loses a broadcast. */
    private static final int QUERIES = 3;

    private final List<LocalNetwork> networks;
    private final String nonce = RoomId.random().digits();
    private final Map<RoomId, NearbyGame> found = new LinkedHashMap<>();

    private Nearby(List<LocalNetwork> networks) {
        this.networks = networks;
    }

    /**
     * Broadcasts a query, and returns the games that answer. It blocks for about a second, or until it is interrupted.
     *
     * @throws BadInputException if the system allows no socket
     */
    public static List<NearbyGame> find() {
        List<LocalNetwork> networks = LocalNetwork.ofThisMachine();
        List<InetSocketAddress> targets = networks.stream()
                .flatMap(network -> network.broadcast().stream())
                .filter(address -> !address.isAnyLocalAddress())
                .distinct()
                .map(address -> new InetSocketAddress(address, ServerAddress.DEFAULT_PORT))
                .toList();
        return find(targets, networks, SEARCH_TIME);
    }

    static List<NearbyGame> find(List<InetSocketAddress> targets, List<LocalNetwork> networks, Duration time) {
        Nearby search = new Nearby(networks);
        try (DatagramSocket socket = new DatagramSocket()) {
            socket.setBroadcast(true);
            for (int query = 0; query < QUERIES && !Thread.currentThread().isInterrupted(); query++) {
                targets.forEach(target -> search.ask(socket, target));
                search.listen(socket, Microseconds.now() + Time.millis(time.toMillis() / QUERIES));
            }
        } catch (IOException e) {
            throw new BadInputException("error.nearby", String.valueOf(e.getMessage()));
        }
        return List.copyOf(search.found.values());
    }

    private void ask(DatagramSocket socket, InetSocketAddress target) {
        byte[] query = NearbyPackets.query(nonce);
        try {
            socket.send(new DatagramPacket(query, query.length, target));
        } catch (IOException unreachable) {
            // The other networks may still answer.
        }
    }

    private void listen(DatagramSocket socket, long until) throws IOException {
        for (long left = until - Microseconds.now(); left > 0; left = until - Microseconds.now()) {
            DatagramPacket packet = emptyPacket();
            socket.setSoTimeout((int) Time.toMillis(left) + 1);
            try {
                socket.receive(packet);
            } catch (SocketTimeoutException timeIsUp) {
                return;
            }
            if (found.size() < MAX_GAMES && LocalNetwork.isLocal(packet.getAddress(), networks)) {
                NearbyPackets.readAnswer(content(packet), nonce, packet.getAddress())
                        .ifPresent(game -> found.putIfAbsent(game.invitation().room(), game));
            }
        }
    }

    /** It has room for one byte too many, which shows that a packet was too large. */
    static DatagramPacket emptyPacket() {
        return new DatagramPacket(new byte[NearbyPackets.SIZE + 1], NearbyPackets.SIZE + 1);
    }

    static byte[] content(DatagramPacket packet) {
        return Arrays.copyOf(packet.getData(), packet.getLength());
    }
}
