package org.fangkuai.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fangkuai.engine.Input;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.builtin.RoomMode;
import org.fangkuai.net.Connector;
import org.fangkuai.net.Link;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.room.protocol.Batch;
import org.fangkuai.room.protocol.ClientJson;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.ProtocolException;
import org.fangkuai.room.protocol.ProtocolPage;
import org.fangkuai.room.protocol.RoomSettings;
import org.fangkuai.room.protocol.ServerJson;
import org.fangkuai.room.protocol.TimedInput;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.Time;
import org.fangkuai.session.online.RoomSession;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Feeds each side's reader, and the state machine behind it, any series of lines. Whatever they hold, the only way out
 * is a {@link ProtocolException}. Surefire runs this class only when it is named explicitly.
 */
class RoomFuzz {
    private static final String FUZZ_DURATION = "5m";

    static Stream<byte[]> fromClients() {
        List<TimedInput> drops = Stream.generate(
                        () -> Stream.<Input>of(new PlayerInput.Press(Button.DROP), new PlayerInput.ReleaseAll()))
                .limit(15)
                .flatMap(inputs -> inputs)
                .map(input -> new TimedInput(RoomMode.COUNTDOWN, input))
                .toList();
        String topOut = ClientJson.write(new ClientMessage.Inputs(1, new Batch(0, drops, RoomMode.COUNTDOWN)));
        String all = String.join(
                "\n",
                ProtocolPage.clientMessages()
                        .subList(1, ProtocolPage.clientMessages().size()));
        return Stream.concat(
                        ProtocolPage.clientMessages().stream(), Stream.of(all, topOut + "\n" + topOut + "\n" + all))
                .map(RoomFuzz::bytes);
    }

    /** The lines come from two players in turn. What the room says in answer must be right for an honest spectator. */
    @MethodSource("fromClients")
    @FuzzTest(maxDuration = FUZZ_DURATION)
    void server(byte[] input) {
        TestRoom room = new TestRoom();

        List<TestRoom.Client> players = room.start(2, RoomSettings.DEFAULT);
        TestRoom.Client spectator = room.watch();
        room.waitFor(Limits.MAX_LAG);
        List<String> lines = lines(input);
        for (int index = 0; index < lines.size(); index++) {
            TestRoom.Client player = players.get(index % players.size());
            read(lines.get(index), ClientJson::read).ifPresent(message -> {
                assertThat(ClientJson.read(ClientJson.write(message))).isEqualTo(message);
                player.say(message);
            });
        }
        room.waitFor(Time.SECOND);
        assertThatCode(spectator::toClient).doesNotThrowAnyException();
    }

    static Stream<byte[]> fromServers() {
        List<String> transcripts = new ArrayList<>(ProtocolPage.serverMessages());
        transcripts.add(String.join("\n", ProtocolPage.serverMessages()));
        for (Mode game : RoomMode.GAMES) {
            TestRoom room = new TestRoom();
            List<TestRoom.Client> players = room.start(2, RoomSettings.DEFAULT.with(game));
            players.get(1)
                    .send(1000, new TimedInput(5, new PlayerInput.Press(Button.LEFT)))
                    .say(new ClientMessage.Chat("hi"));
            players.get(0).send(2000);
            players.get(1).say(new ClientMessage.Leave());
            transcripts.add(players.get(0).heard.stream().map(ServerJson::write).collect(Collectors.joining("\n")));
        }
        return transcripts.stream().map(RoomFuzz::bytes);
    }

    /** Whatever a server says, the window must have something to show, and each saved round must open again. */
    @MethodSource("fromServers")
    @FuzzTest(maxDuration = FUZZ_DURATION)
    void client(byte[] input) {
        List<Connector.Listener> listeners = new ArrayList<>();
        Connector connector = listener -> {
            listeners.add(listener);
            return new Link() {
                @Override
                public void send(ClientMessage message) {
                    assertThat(ClientJson.read(ClientJson.write(message))).isEqualTo(message);
                }

                @Override
                public void close() {}
            };
        };
        RoomSession session = new RoomSession(connector, new ClientMessage.Hello("", true, false), round -> {
            Replay replay = round.toReplay(new ReplayInfo(1, "", 0), 0);
            assertThat(new SeekIndex(ReplayFormat.read(ReplayFormat.write(replay))).firstMismatch())
                    .isEmpty();
        });
        long nanos = 0;
        session.pulse(nanos);
        for (String line : lines(input)) {
            nanos += TimeUnit.MILLISECONDS.toNanos(20);
            read(line, ServerJson::read).ifPresent(listeners.get(listeners.size() - 1)::received);
            session.request(new ClientMessage.Ready(true, Handling.DEFAULT), nanos);
            assertThat(session.view().boards().seats())
                    .isEqualTo(session.room()
                            .round()
                            .map(round -> round.places().size())
                            .orElse(2));
        }
        session.leave(nanos);
    }

    private static <T> Optional<T> read(String line, Function<String, T> reader) {
        try {
            return Optional.of(reader.apply(line));
        } catch (ProtocolException refused) {
            return Optional.empty();
        }
    }

    private static List<String> lines(byte[] input) {
        return input == null
                ? List.of()
                : new String(input, StandardCharsets.UTF_8).lines().toList();
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
