package org.fangkuai.bench.room;

import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.rules.Time;

/** Plays one size of {@link RoomBenchmark} on one thread: against the server, and then the same messages against the relay. */
public final class LoadGenerator {
    private static final int PIECES_PER_SECOND = 3;
    private static final long FASTEST_PIECE = Time.millis(200);
    private static final long MILLISECOND = TimeUnit.MILLISECONDS.toNanos(1);

    /** Each player has a frame this often, as at 60 Hz. The players' frames are spread evenly. */
    private static final int FRAME_MILLIS = 17;

    private static final int DRAIN_SECONDS = 2;
    private static final int RECOVERY_SECONDS = 5;

    private final int players;
    private final int warmUp;
    private final int seconds;
    private final Recording recording;
    private long pieceTime = Time.SECOND / PIECES_PER_SECOND;

    private LoadGenerator(int players, int warmUp, int seconds) {
        this.players = players;
        this.warmUp = warmUp;
        this.seconds = seconds;
        recording = new Recording(players, warmUp + seconds + 2 * DRAIN_SECONDS);
    }

    /** The arguments are the launcher, the players, and the seconds of warming up and of measuring. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        LoadGenerator generator = new LoadGenerator(
                Integer.parseInt(arguments[1]), Integer.parseInt(arguments[2]), Integer.parseInt(arguments[3]));
        List<String> relayCommand;
        try (ServerProcess server = ServerProcess.start(List.of(arguments[0], "serve", "--port", "0"))) {
            relayCommand = server.relayCommand();
            generator.play(server);
        }
        try (ServerProcess relay = ServerProcess.start(relayCommand)) {
            generator.repeat(relay);
        }
    }

    private void play(ServerProcess server) throws IOException, InterruptedException {
        EventLoopGroup group = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
        try {
            EventLoop thread = group.next();
            Tally tally = new Tally(warmUp, seconds);
            List<Player> playing = new ArrayList<>();
            for (Table table : tablesByPlayer()) {
                playing.add(new Player(playing.size(), table, tally, recording));
            }
            awaitAll(playing.stream()
                    .map(player -> player.wire.connect(server.address(), thread).thenRun(player::sayHello)));
            run(thread, tally, due -> pulse(playing, due));
            measure("server", server, thread, tally);
            System.out.printf(
                    Locale.ROOT,
                    "  the play: %.2f pieces/s a player, %.2f presses a piece, %d attacks taken, %d rounds ended%n",
                    each(tally.pieces),
                    (double) tally.presses / tally.pieces,
                    tally.attacks,
                    tally.rounds);
        } finally {
            group.shutdownGracefully(0, 1, TimeUnit.SECONDS).syncUninterruptibly();
        }
    }

    /** Those who are playing make up for those who are out or in a countdown, so that the average holds. */
    private void pulse(List<Player> playing, long due) {
        long millisecond = due / MILLISECOND;
        if (millisecond % 250 == 0) {
            long active = playing.stream().filter(Player::isPlaying).count();
            pieceTime = Math.max(FASTEST_PIECE, Time.SECOND * active / (PIECES_PER_SECOND * (long) players));
        }
        for (int index = (int) (millisecond % FRAME_MILLIS); index < playing.size(); index += FRAME_MILLIS) {
            playing.get(index).pulse(due, pieceTime);
        }
    }

    private void repeat(ServerProcess relay) throws IOException, InterruptedException {
        EventLoopGroup group = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
        try {
            EventLoop thread = group.next();
            Tally tally = new Tally(warmUp, seconds);
            List<Table> tables = tablesByPlayer();
            List<Wire> wires = tables.stream()
                    .map(table -> new Wire(table, tally, ignored -> {}))
                    .toList();
            awaitAll(wires.stream().map(wire -> wire.connect(relay.address(), thread)));
            recording.rewind();
            run(
                    thread,
                    tally,
                    due -> recording.playUntil(due, sent -> {
                        String text =
                                InputsText.asPassedOn(new String(sent.text(), StandardCharsets.UTF_8), sent.seat());
                        if (InputsText.matches(text)) {
                            tables.get(sent.player()).sent(InputsText.of(text), sent.due());
                        }
                        wires.get(sent.player()).send(text.getBytes(StandardCharsets.UTF_8), sent.due());
                    }));
            measure("bare relay", relay, thread, tally);
        } finally {
            group.shutdownGracefully(0, 1, TimeUnit.SECONDS).syncUninterruptibly();
        }
    }

    /** Rooms of 2 to 8 in turn. They begin over the first half of the warm-up, while the JVMs are still slow. */
    private List<Table> tablesByPlayer() {
        List<Table> tables = new ArrayList<>();
        for (int room = 0; tables.size() < players; room++) {
            int left = players - tables.size();
            int usual = Limits.MIN_PLAYERS + room % (Limits.MAX_PLAYERS - 1);
            int seats = left <= Limits.MAX_PLAYERS ? left : Math.min(usual, left - Limits.MIN_PLAYERS);
            double startSecond = warmUp / 2.0 * Math.sqrt((double) tables.size() / players);
            tables.addAll(Collections.nCopies(seats, new Table(seats, (long) (startSecond * 1e9))));
        }
        return tables;
    }

    private static void awaitAll(Stream<CompletableFuture<?>> connections) {
        connections.toList().forEach(CompletableFuture::join);
    }

    /** Takes a step for each millisecond. A late step is still told when it was due, so that the generator's own delays count against the result. */
    private static void run(EventLoop thread, Tally tally, LongConsumer step) {
        tally.begin();
        long[] next = {0};
        Runnable catchUp = () -> {
            long end = tally.now() / MILLISECOND + 1;
            // After a long delay one frame is enough, since it sends all that the later ones would have.
            for (long each = next[0]; each < Math.min(end, next[0] + FRAME_MILLIS); each++) {
                step.accept(each * MILLISECOND);
            }
            next[0] = end;
        };
        thread.scheduleWithFixedDelay(catchUp, 0, 1, TimeUnit.MILLISECONDS).addListener(ended -> {
            if (!ended.isCancelled()) {
                throw new IllegalStateException(ended.cause());
            }
        });
    }

    private void measure(String name, ServerProcess server, EventLoop thread, Tally tally)
            throws IOException, InterruptedException {
        // After this collection the generator needs no other until it has measured.
        sleepUntil(warmUp - RECOVERY_SECONDS, tally);
        System.gc();
        sleepUntil(warmUp, tally);
        Duration serverBefore = server.processorTime();
        Duration ownBefore = ownProcessorTime();
        sleepUntil(warmUp + seconds, tally);
        Duration serverTime = server.processorTime().minus(serverBefore);
        Duration ownTime = ownProcessorTime().minus(ownBefore);
        sleepUntil(warmUp + seconds + DRAIN_SECONDS, tally);
        Map<String, Integer> closed = thread.submit(() -> Map.copyOf(tally.closed))
                .syncUninterruptibly()
                .getNow();
        System.out.printf(
                Locale.ROOT,
                """
                %s, %d players: %.3f%% of %d inputs within 20 ms; p50 %.1f, p99 %.1f, p99.9 %.1f ms
                  %.0f%% of a core (%.0f us a message), the generator %.0f%%; peak resident %d MB
                  a player a second: %.1f messages and %.0f bytes up, %.0f bytes down; closed: %s
                """,
                name,
                players,
                tally.percentWithin(20),
                tally.deliveries(),
                tally.percentileMillis(50),
                tally.percentileMillis(99),
                tally.percentileMillis(99.9),
                serverTime.toMillis() / 10.0 / seconds,
                serverTime.toNanos() / 1e3 / tally.messagesUp,
                ownTime.toMillis() / 10.0 / seconds,
                server.peakResidentMegabytes(),
                each(tally.messagesUp),
                each(tally.bytesUp),
                each(tally.bytesDown),
                closed.isEmpty() ? "none" : closed);
    }

    private double each(long total) {
        return (double) total / players / seconds;
    }

    private static Duration ownProcessorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    private static void sleepUntil(int second, Tally tally) throws InterruptedException {
        TimeUnit.NANOSECONDS.sleep(TimeUnit.SECONDS.toNanos(second) - tally.now());
    }
}
