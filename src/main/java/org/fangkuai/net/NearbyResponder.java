package org.fangkuai.net;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Predicate;

/** Answers the queries of {@link Nearby} for one game. It sends nothing unasked. */
final class NearbyResponder implements AutoCloseable {
    static final Rate ANSWERS = new Rate(20, 40);

    private final DatagramSocket socket;
    private final Function<String, Optional<byte[]>> answerTo;
    private final Predicate<InetAddress> isLocal;
    private final LongSupplier clock;
    private final TokenBucket answers;

    /** Begins to listen. {@code answerTo} is given a query's nonce. */
    NearbyResponder(
            InetSocketAddress address,
            Function<String, Optional<byte[]>> answerTo,
            Predicate<InetAddress> isLocal,
            LongSupplier clock)
            throws IOException {
        this.answerTo = answerTo;
        this.isLocal = isLocal;
        this.clock = clock;
        answers = new TokenBucket(ANSWERS, clock.getAsLong());
        socket = new DatagramSocket(null);
        try {
            // Two games on one machine then both hear a broadcast.
            socket.setReuseAddress(true);
            socket.bind(address);
        } catch (IOException e) {
            socket.close();
            throw e;
        }
        new DaemonThreads("nearby", Thread.NORM_PRIORITY).newThread(this::serve).start();
    }

    int port() {
        return socket.getLocalPort();
    }

    @Override
    public void close() {
        socket.close();
    }

    private void serve() {
        while (!socket.isClosed()) {
            try {
                DatagramPacket query = Nearby.emptyPacket();
                socket.receive(query);
                Optional<byte[]> answer = NearbyPackets.readQuery(Nearby.content(query))
                        .filter(nonce -> answers.take(1, clock.getAsLong()) && isLocal.test(query.getAddress()))
                        .flatMap(answerTo);
                if (answer.isPresent()) {
                    socket.send(new DatagramPacket(answer.get(), answer.get().length, query.getSocketAddress()));
                }
            } catch (IOException closedOrUnreachable) {
                // The loop's condition tells which.
            }
        }
    }
}
