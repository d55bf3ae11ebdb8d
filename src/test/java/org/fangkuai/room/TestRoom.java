package org.fangkuai.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.bot.BotLevel;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.bot.path.Route;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.Strategy;
import org.fangkuai.mode.builtin.RoomMode;
import org.fangkuai.room.protocol.Batch;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.CloseReason;
import org.fangkuai.room.protocol.RoomSettings;
import org.fangkuai.room.protocol.ServerJson;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.room.protocol.Standing;
import org.fangkuai.room.protocol.TimedInput;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.Time;
import org.fangkuai.session.players.MoveSource;

/** A room that a test talks to directly, with a clock that the test moves. */
final class TestRoom {
    private final Room room = new Room(new SplittableRandom(1)::nextLong, 0);
    private final Map<Long, Client> clients = new LinkedHashMap<>();
    private final List<Output.StartBot> bots = new ArrayList<>();
    private long now;

    /** One connection, and all that it has been told. */
    final class Client {
        final List<ServerMessage> heard = new ArrayList<>();
        private final long connection = clients.size();
        private CloseReason closedFor;
        private boolean pings = true;
        private int sent;

        Client say(ClientMessage message) {
            deliver(room.receive(connection, message, now));
            return this;
        }

        Client ready() {
            return say(new ClientMessage.Ready(true, Handling.DEFAULT));
        }

        Client send(long until, TimedInput... inputs) {
            return send(until, List.of(inputs));
        }

        Client send(long until, List<TimedInput> inputs) {
            Batch batch = new Batch(sent, inputs, until);
            sent += inputs.size();
            return say(new ClientMessage.Inputs(
                    last(ServerMessage.Round.class).start().id(), batch));
        }

        /** Says that the board has kept up with the round's clock. */
        Client keepUp() {
            return send(roundTime());
        }

        /** Hard-drops pieces at one moment until the stack reaches the top. */
        Client topOutAt(long time) {
            List<TimedInput> drops = new ArrayList<>();
            for (int piece = 0; piece < 30; piece++) {
                drops.add(new TimedInput(time, new PlayerInput.Press(Button.DROP)));
                drops.add(new TimedInput(time, new PlayerInput.Release(Button.DROP)));
            }
            return send(time, drops);
        }

        /** Lets a bot play from the start until it has sent an attack, while the others keep up. */
        void playUntilItAttacks(Client... others) {
            ServerMessage.Round round = last(ServerMessage.Round.class);
            GameStart start = round.start().gameStart(round.start().seatOf(id()).orElseThrow());
            MoveSource bot =
                    MoveSource.of(new BotLevel(Strategy.ATTACK, 0, new InputSpeed(0, 0), 20, 0), start.setup(), 0);
            Game game = start.newGame();
            for (long time = RoomMode.COUNTDOWN;
                    game.snapshot().counters().attack() == 0;
                    time = game.time() + Time.millis(100)) {
                game.advanceTo(time);
                List<Route.Press> presses =
                        bot.decide(game.snapshot()).orElseThrow().presses();
                presses.forEach(press -> game.apply(press.time(), press.input()));
                waitFor(game.time() - roundTime(), others);
                send(
                        game.time(),
                        presses.stream()
                                .map(press -> new TimedInput(press.time(), press.input()))
                                .toList());
            }
        }

        private void hear(ServerMessage message) {
            heard.add(message);
            if (message instanceof ServerMessage.Round round) {
                sent = round.accepted();
            }
        }

        void drop() {
            pings = false;
            deliver(room.dropped(connection, now));
        }

        void fallSilent() {
            pings = false;
        }

        Client comeBack() {
            return connect(resuming(last(ServerMessage.Welcome.class).secret()));
        }

        int id() {
            return last(ServerMessage.Welcome.class).member();
        }

        /** Null while the connection is open. */
        CloseReason closedFor() {
            return closedFor;
        }

        <T> List<T> all(Class<T> type) {
            return heard.stream().filter(type::isInstance).map(type::cast).toList();
        }

        <T> T last(Class<T> type) {
            List<T> all = all(type);
            assertThat(all).as("the messages of type %s", type.getSimpleName()).isNotEmpty();
            return all.get(all.size() - 1);
        }

        /** Gives all that was heard to a real client, which refuses anything that an honest server would not say. */
        RoomClient toClient() {
            RoomClient client = new RoomClient(new ClientMessage.Hello("", false, true));
            heard.forEach(message -> client.receive(ServerJson.read(ServerJson.write(message)), Time.NEVER));
            return client;
        }

        List<Integer> places() {
            return last(ServerMessage.Result.class).standings().stream()
                    .map(Standing::place)
                    .toList();
        }

        long roundTime() {
            return now - last(ServerMessage.Round.class).start().startsAt();
        }
    }

    static ClientMessage.Hello resuming(String secret) {
        return new ClientMessage.Hello("", false, false).resuming(new ClientMessage.Resume(secret, 0, List.of()));
    }

    Room room() {
        return room;
    }

    ServerMessage.State state() {
        return room.state();
    }

    List<Output.StartBot> bots() {
        return bots;
    }

    Client connect(ClientMessage first) {
        Client client = new Client();
        clients.put(client.connection, client);
        return client.say(first);
    }

    Client join(String name) {
        return connect(new ClientMessage.Hello(name, false, false));
    }

    Client watch() {
        return connect(new ClientMessage.Hello("", false, true));
    }

    void declineBot() {
        deliver(room.declineBot(bots.get(bots.size() - 1).secret(), now));
    }

    /** Seats some players and starts a round. */
    List<Client> start(int players, RoomSettings settings) {
        List<Client> seated =
                IntStream.range(0, players).mapToObj(index -> join("P" + index)).toList();
        seated.get(0).say(new ClientMessage.Configure(settings));
        seated.forEach(Client::ready);
        return seated;
    }

    /** Lets time pass. Every open connection pings, and the given players keep up with the clock. */
    void waitFor(long time, Client... keepingUp) {
        long end = now + time;
        do {
            now = Math.min(end, now + Time.millis(250));
            Stream.of(keepingUp).forEach(Client::keepUp);
            clients.values().stream()
                    .filter(client -> client.pings && client.closedFor == null)
                    .forEach(client -> client.say(new ClientMessage.Ping(now, 42)));
            deliver(room.tick(now));
        } while (now < end);
    }

    private void deliver(List<Output> outputs) {
        for (Output output : outputs) {
            if (output instanceof Output.Send send) {
                send.connections().forEach(connection -> clients.get(connection).hear(send.message()));
            } else if (output instanceof Output.Close close) {
                clients.get(close.connection()).closedFor = close.reason();
            } else {
                bots.add((Output.StartBot) output);
            }
        }
    }
}
