package org.fangkuai.net;

import java.net.InetAddress;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fangkuai.io.Threads;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;

/**
 * What went wrong on a server. No line has anything that a client wrote, and so no name, room id or secret. Lines are
 * written on a thread of their own, because a full pipe must not hold up a room.
 */
final class ServerLog implements AutoCloseable {
    private static final Rate LINES = new Rate(1, 100);
    private static final int CALLS_SHOWN = 5;

    private final Consumer<Message> out;
    private final TokenBucket lines = new TokenBucket(LINES, Microseconds.now());
    private final ExecutorService writer = new ThreadPoolExecutor(
            0,
            1,
            1,
            TimeUnit.MINUTES,
            new ArrayBlockingQueue<>(LINES.burst()),
            new DaemonThreads("server-log", Thread.NORM_PRIORITY),
            new ThreadPoolExecutor.DiscardPolicy());

    ServerLog(Consumer<Message> out) {
        this.out = out;
    }

    /** For the server inside the game, whose guests' mistakes are of no interest to the player. */
    static ServerLog ofFailuresOnly() {
        return new ServerLog(line -> {
            if (line.key().equals("server.failed")) {
                System.err.println(Language.EN.say(line));
            }
        });
    }

    void refused(InetAddress from, Object reason) {
        add(Message.of("server.refused", from.getHostAddress(), reason.toString()));
    }

    /** The error's own message is left out, because it may quote a client. */
    void failed(Throwable error) {
        String calls = Stream.of(error.getStackTrace())
                .limit(CALLS_SHOWN)
                .map(StackTraceElement::toString)
                .collect(Collectors.joining(" < "));
        add(Message.of("server.failed", error.getClass().getName(), calls));
    }

    @Override
    public void close() {
        Threads.finish(writer, 1);
    }

    private synchronized void add(Message line) {
        if (lines.take(1, Microseconds.now())) {
            writer.execute(() -> out.accept(line));
        }
    }
}
