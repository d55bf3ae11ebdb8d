package org.fangkuai.bench.room;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.Playable;
import org.fangkuai.room.ClientRound;
import org.fangkuai.room.RoomClient;
import org.fangkuai.room.protocol.ClientJson;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.ServerJson;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.room.protocol.TimedInput;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Time;

/**
 * One simulated player. It is the game's own {@link RoomClient}, which batches, pings and takes garbage. It is not given
 * the other boards, because playing those would make the generator five times as costly as the server.
 */
final class Player {
    private static final int SHORTEST_ROUND_SECONDS = 40;
    private static final int LONGEST_ROUND_SECONDS = 100;

    /** Frames without a press are skipped, to spare the generator. The third one is not, because a batch may be due. */
    private static final long LONGEST_IDLE = Time.millis(42);

    final Wire wire;

    private final int number;
    private final Table table;
    private final Tally tally;
    private final Recording recording;
    private final RoomClient client;
    private final Queue<TimedInput> planned = new ArrayDeque<>();
    private final long createdAt = System.nanoTime();
    private final SplittableRandom random;
    private int seat;
    private long givesUpAt;
    private long idleUntil;
    private boolean roomWaits;
    private boolean ready;

    Player(int number, Table table, Tally tally, Recording recording) {
        this.number = number;
        this.table = table;
        this.tally = tally;
        this.recording = recording;
        random = new SplittableRandom(number);
        client = new RoomClient(new ClientMessage.Hello("Player " + number, true, false));
        wire = new Wire(table, tally, text -> receive(ServerJson.read(text)));
    }

    void sayHello() {
        wire.send(ClientJson.write(client.hello()).getBytes(StandardCharsets.UTF_8), 0);
    }

    boolean isPlaying() {
        return client.round().filter(ClientRound::isPlaying).isPresent()
                && client.round().orElseThrow().board(seat).elapsed() > 0;
    }

    /** Does what a frame of the window does. {@code due} is when this frame should have come. */
    void pulse(long due, long pieceTime) {
        long now = micros();
        if (now < idleUntil) {
            return;
        }
        idleUntil = now + LONGEST_IDLE;
        ClientRound round = client.round().orElse(null);
        if (round != null && round.isPlaying()) {
            long time = client.roundTime(now);
            play(round, time, pieceTime, due);
            idleUntil = Math.min(idleUntil, now + nextPress() - time);
        }
        if (roomWaits && !ready && due >= table.startsAt) {
            ready = true;
            client.request(new ClientMessage.Ready(true, QuickStacker.HANDLING));
        }
        client.takeOutgoing(now).forEach(message -> send(message, due));
    }

    private void play(ClientRound round, long time, long pieceTime, long due) {
        Playable board = round.ownBoard();
        while (!board.isOver() && (!planned.isEmpty() || plan(round, pieceTime))) {
            if (planned.element().time() > time) {
                break;
            }
            TimedInput next = planned.remove();
            board.apply(Math.max(next.time(), board.time()), Playable.FIRST_SEAT, next.input());
            if (next.input() instanceof PlayerInput.Press press && tally.counts(due)) {
                tally.presses++;
                tally.pieces += press.button() == Button.DROP ? 1 : 0;
            }
        }
        board.advanceTo(time);
    }

    private long nextPress() {
        for (TimedInput timed : planned) {
            if (timed.input() instanceof PlayerInput.Press) {
                return timed.time();
            }
        }
        return Limits.LAST_STAMP;
    }

    /** The pace varies, or all players would drop their pieces at the same moment. */
    private boolean plan(ClientRound round, long meanTime) {
        round.takeEvents();
        Snapshot game = round.board(seat);
        long pieceTime = (long) (meanTime * random.nextDouble(0.85, 1.15));
        game.piece()
                .ifPresent(piece -> planned.addAll(
                        game.elapsed() < givesUpAt
                                ? QuickStacker.play(game.board(), piece, game.time(), pieceTime)
                                : QuickStacker.dropAnywhere(game.time(), pieceTime)));
        return !planned.isEmpty();
    }

    private void receive(ServerMessage message) {
        int counted = tally.counts(tally.now()) ? 1 : 0;
        if (message instanceof ServerMessage.Result) {
            tally.rounds += seat == 0 ? counted : 0;
            return;
        }
        client.receive(message, micros());
        if (message instanceof ServerMessage.Round round) {
            begin(round);
        } else if (message instanceof ServerMessage.Attack) {
            tally.attacks += counted;
        } else if (message instanceof ServerMessage.State state) {
            roomWaits = !state.playing() && state.players().size() == table.seats;
        }
    }

    /** All of a room give up together. The first rounds can be short, so that rounds end all through a run. */
    private void begin(ServerMessage.Round round) {
        seat = round.start().seatOf(client.member()).orElseThrow();
        int shortest = round.start().id() == 1 ? 1 : SHORTEST_ROUND_SECONDS;
        givesUpAt = new SplittableRandom(round.start().seed()).nextInt(shortest, LONGEST_ROUND_SECONDS) * Time.SECOND;
        ready = false;
        planned.clear();
        client.takeRoundsToSave();
    }

    private void send(ClientMessage message, long due) {
        if (message instanceof ClientMessage.Inputs inputs) {
            table.sent(
                    new InputsText(
                            seat, inputs.batch().from(), inputs.batch().inputs().size()),
                    due);
        }
        byte[] text = ClientJson.write(message).getBytes(StandardCharsets.UTF_8);
        recording.add(new Recording.Sent(due, number, seat, text));
        wire.send(text, due);
    }

    private long micros() {
        return TimeUnit.NANOSECONDS.toMicros(System.nanoTime() - createdAt);
    }
}
