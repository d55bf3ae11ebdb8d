package org.fangkuai.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.history.ReplayFiles;
import org.fangkuai.json.Json;
import org.fangkuai.net.Connector;
import org.fangkuai.net.Disconnection;
import org.fangkuai.net.Invitation;
import org.fangkuai.net.Link;
import org.fangkuai.net.RoomServer;
import org.fangkuai.net.ServerLimits;
import org.fangkuai.net.SocketConnector;
import org.fangkuai.replay.Entrant;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Time;
import org.fangkuai.session.online.RoomBots;
import org.fangkuai.testing.CuttingProxy;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** {@code serve} and {@code join} over sockets on loopback. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RoomCommandsTest {
    private static final long STEP = Time.millis(100);

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<AutoCloseable> opened = new ArrayList<>();

    /** In microseconds. The test moves it in steps, so a busy machine slows a game down and times nothing out. */
    private final AtomicLong clock = new AtomicLong();

    /** A server in another process keeps real time, and then its clients must too. */
    private volatile boolean addsRealTime;

    @TempDir
    Path folder;

    private interface Pause {
        void take() throws InterruptedException;
    }

    /** A {@code join} that runs on the test's clock. */
    private final class Join {
        private final ByteArrayOutputStream out = new ByteArrayOutputStream();
        private final ByteArrayOutputStream err = new ByteArrayOutputStream();
        private final CompletableFuture<Integer> status;

        Join(String... arguments) {
            Console console = Console.of(InputStream.nullInputStream(), out, err, Language.EN);
            CommandLine command = new CommandLine(new JoinCommand(console, RoomCommandsTest.this::nanos));
            status = CompletableFuture.supplyAsync(() -> command.execute(arguments), threads);
        }

        List<String> lines() {
            return out.toString(StandardCharsets.UTF_8).lines().toList();
        }

        JsonObject line(int index) {
            return Json.parseObject(lines().get(index));
        }

        String invitation() throws InterruptedException {
            while (lines().isEmpty() && !status.isDone()) {
                Thread.sleep(10);
            }
            return line(0).get("invitation").getAsString();
        }
    }

    /** A spectator, whose pings keep the clock from running ahead of the server. */
    private final class Spectator implements Connector.Listener {
        private final BlockingQueue<ServerMessage> messages = new LinkedBlockingQueue<>();
        private final Link link;

        Spectator(String invitation) {
            link = new SocketConnector(Invitation.parse(invitation)).connect(this);
            link.send(new ClientMessage.Hello("", false, true));
            opened.add(link::close);
        }

        void await(Predicate<ServerMessage> wanted) throws InterruptedException {
            while (!wanted.test(messages.take())) {
                // The other messages are of no interest.
            }
        }

        void playUntil(Predicate<ServerMessage> wanted, Pause pause) throws InterruptedException {
            while (true) {
                link.send(new ClientMessage.Ping(0, 0));
                for (var next = messages.take(); !(next instanceof ServerMessage.Pong); next = messages.take()) {
                    if (wanted.test(next)) {
                        return;
                    }
                }
                pause.take();
            }
        }

        @Override
        public void received(ServerMessage message) {
            messages.add(message);
        }

        @Override
        public void closed(Disconnection how) {}
    }

    @AfterEach
    void stop() throws Exception {
        for (int index = opened.size() - 1; index >= 0; index--) {
            opened.get(index).close();
        }
        threads.shutdownNow();
    }

    @Test
    void twoJoinsPlayARoundThroughACutLinkAndSaveTheSameGame() throws Exception {
        RoomServer server = RoomServer.start(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                ServerLimits.DEFAULT,
                new RoomBots(),
                line -> {},
                clock::get);
        opened.add(server);
        CuttingProxy proxy = new CuttingProxy(server.address().port());
        opened.add(proxy);
        Join host = new Join(server.address().toString(), "--name", "小明", "--bot", "Expert", "--json", record("a"));
        String invitation = host.invitation();
        Spectator spectator = new Spectator(invitation);
        spectator.await(ServerMessage.State.class::isInstance);
        String throughProxy = invitation.replace(":" + server.address().port(), ":" + proxy.port());
        Join guest = new Join("<" + throughProxy + ">", "--bot", "novice", "--json", record("b"));

        spectator.await(ServerMessage.Round.class::isInstance);
        spectator.playUntil(message -> hasDrop(1, message), this::step);
        proxy.cut();
        spectator.playUntil(ServerMessage.Result.class::isInstance, this::step);

        assertThat(List.of(finish(host), finish(guest))).containsOnly(0);
        assertThat(proxy.connections()).isGreaterThan(1);
        assertThat(host.line(1).keySet()).containsExactly("round", "place", "pieces", "attack", "replay");
        assertThat(host.line(1).get("round").getAsInt()).isEqualTo(1);
        assertThat(List.of(host.line(1), guest.line(0)))
                .extracting(line -> line.get("place").getAsInt())
                .containsExactlyInAnyOrder(1, 2);
        Replay hosts = replayOf(host.line(1));
        Replay guests = replayOf(guest.line(0));
        assertThat(hosts.entrants()).extracting(Entrant::name).containsExactly("小明", "novice");
        assertThat(guests.moves(0)).hasSize(guest.line(0).get("pieces").getAsInt());
        assertThat(hosts.moves(1)).isNotEmpty().isEqualTo(guests.moves(0));
        assertThat(hosts.moves(0)).isEqualTo(guests.moves(1));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void whenTheServerIsKilledEachPlayerKeepsTheGameSoFar() throws Exception {
        Process server = startServerProcess();
        Join host =
                new Join(server.inputReader().readLine(), "--mode", "sprint", "--bot", "master", "--json", record("a"));
        Spectator spectator = new Spectator(host.invitation());
        Join guest = new Join(host.invitation(), record("b"));
        spectator.playUntil(message -> hasDrop(0, message), () -> Thread.sleep(50));
        server.destroyForcibly().waitFor();

        assertThat(List.of(finish(host), finish(guest))).containsOnly(1);
        assertThat(host.err.toString(StandardCharsets.UTF_8))
                .startsWith("fangkuai: ")
                .contains("connection");
        assertThat(host.line(1).get("place").isJsonNull()).isTrue();
        assertThat(replayOf(host.line(1)).moves(0))
                .isNotEmpty()
                .hasSize(host.line(1).get("pieces").getAsInt());
        assertThat(guest.lines()).singleElement().asString().matches("round 1: not finished, .* saved as .*\\.fkr");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void sigtermTellsThePlayersAndTheServerPrintsOnlyItsAddress() throws Exception {
        Process server = startServerProcess();
        String address = server.inputReader().readLine();
        Join host = new Join(address, "--json");
        assertThat(address).matches("ws://127\\.0\\.0\\.1:\\d+");
        assertThat(host.invitation()).startsWith(address + "/room/");
        server.toHandle().destroy();

        assertThat(host.status.join()).isEqualTo(1);
        assertThat(host.err.toString(StandardCharsets.UTF_8)).contains("its server stopped");
        assertThat(server.waitFor()).isEqualTo(143);
        assertThat(server.inputReader().lines()).isEmpty();
        assertThat(server.errorReader().lines()).isEmpty();
    }

    /** PORT is held by a socket of this test, which never answers. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            serve --port PORT                     | cannot listen on 127.0.0.1:PORT
            serve --port 65536                    | --port: "65536" is not a whole number from 0 to 65535
            serve --bind 127.0.0.1:PORT           | --bind: give only the address here
            serve --port PORT --max-rooms 0       | --max-rooms: "0" is not a whole number from 1
            join                                  | no address was given
            join ws://127.0.0.1:PORT/room/12      | the invitation ends too early
            join 127.0.0.1:PORT --bot program     | --bot: "program" is not one of novice, casual, skilled, expert, master
            join 127.0.0.1:PORT --mode zen        | --mode: "zen" is not one of versus, sprint, dig, classic, nes
            join 127.0.0.1:PORT --players 9       | --players: "9" is not a whole number from 2 to 8
            join 127.0.0.1:PORT --rounds 0        | --rounds: "0" is not a whole number from 1
            join 127.0.0.1:PORT --name LONG       | --name: the name is longer than
            join 127.0.0.1:PORT --record pom.xml  | pom.xml:
            """)
    void badUsageGetsOneLineAndStatus2(String arguments, String line) throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            String port = Integer.toString(taken.getLocalPort());
            Run run = Run.run(
                    "",
                    arguments
                            .replace("PORT", port)
                            .replace("LONG", "x".repeat(100))
                            .split(" "));

            assertThat(run.status()).isEqualTo(2);
            assertThat(run.out()).isEmpty();
            assertThat(run.err()).singleElement().asString().startsWith("fangkuai: " + line.replace("PORT", port));
        }
    }

    private Process startServerProcess() throws IOException {
        addsRealTime = true;
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "serve",
                        "--port=0")
                .start();
        opened.add(process::destroyForcibly);
        return process;
    }

    private long nanos() {
        return clock.get() * 1000 + (addsRealTime ? System.nanoTime() : 0);
    }

    private String record(String name) {
        return "--record=" + folder.resolve(name);
    }

    private int finish(Join join) throws InterruptedException {
        while (!join.status.isDone()) {
            step();
        }
        return join.status.join();
    }

    private void step() throws InterruptedException {
        Thread.sleep(10);
        clock.addAndGet(STEP);
    }

    private static boolean hasDrop(int seat, ServerMessage message) {
        return message instanceof ServerMessage.Inputs inputs
                && inputs.seat() == seat
                && inputs.batch().inputs().stream()
                        .anyMatch(timed -> timed.input().equals(new PlayerInput.Press(Button.DROP)));
    }

    private static Replay replayOf(JsonObject line) throws IOException {
        Replay replay = ReplayFiles.read(Path.of(line.get("replay").getAsString()));
        assertThat(new SeekIndex(replay).firstMismatch()).isEmpty();
        return replay;
    }
}
