package org.fangkuai.session.online;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.fangkuai.bot.BotLevel;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.builtin.RoomMode;
import org.fangkuai.room.ClientRound;
import org.fangkuai.room.PlayedRound;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.Time;
import org.fangkuai.session.players.BotPlayer;
import org.fangkuai.session.players.MoveSource;

/** A real session on a simulated line. It begins each round as a quick bot, and then hammers keys until it tops out. */
final class SimulatedPlayer implements RoomSession.Listener {
    private static final long PULSE = Time.millis(40);

    final SimulatedNetwork.Line line;
    final RoomSession session;
    final List<PlayedRound> saved = new ArrayList<>();
    private final SimulatedNetwork network;
    private final SplittableRandom random;
    private final Handling handling;

    /** No two computers' clocks agree, or run at quite the same rate. */
    private final long clockOffset;

    private final double clockRate;
    private final int maxBotSeconds;
    private ClientRound round;
    private BotPlayer bot;
    private long botUntil;
    private long frozenUntil;

    SimulatedPlayer(SimulatedNetwork network, SplittableRandom random, boolean watches, int maxBotSeconds) {
        this.network = network;
        this.random = random;
        this.maxBotSeconds = maxBotSeconds;
        line = network.line(Time.millis(random.nextInt(1, 200)), Time.millis(random.nextInt(100)));
        handling = Handling.of(random.nextInt(60, 200), random.nextInt(40), KickStyle.ALL.get(random.nextInt(2)));
        clockOffset = random.nextLong();
        clockRate = random.nextDouble(0.9995, 1.0005);
        session = new RoomSession(line, new ClientMessage.Hello("玩家", true, watches), this, this::advance);
        network.at(network.now() + random.nextLong(PULSE), () -> network.every(PULSE, this::pulse));
    }

    @Override
    public void save(PlayedRound played) {
        saved.add(played);
    }

    void request(ClientMessage message) {
        session.request(message, nanos());
    }

    void getReady() {
        RoomView room = session.room();
        if (!room.isInRound() && room.self().filter(self -> !self.ready()).isPresent()) {
            request(new ClientMessage.Ready(true, handling));
        }
    }

    void leave() {
        session.leave(nanos());
    }

    /** Stops the pulses for a time, as a busy computer does. */
    void freeze(long time) {
        frozenUntil = network.now() + time;
    }

    boolean isGone() {
        return session.room().isClosed();
    }

    private long nanos() {
        return clockOffset + (long) (network.now() * 1000 * clockRate);
    }

    private void pulse() {
        if (network.now() >= frozenUntil) {
            session.pulse(nanos());
        }
    }

    private void advance(ClientRound current, long until) {
        if (current != round) {
            round = current;
            GameStart start = round.start().gameStart(round.ownSeat().orElseThrow());
            BotLevel level = new BotLevel(
                    start.setup().spec().strategy(), 0, new InputSpeed(Time.millis(10), InputSpeed.AUTO_SHIFT), 2, 2);
            bot = new BotPlayer(
                    0, MoveSource.of(level, start.setup(), random.nextLong()), Time.millis(100), Runnable::run);
            botUntil = RoomMode.COUNTDOWN + random.nextLong(maxBotSeconds * Time.SECOND + 1);
        }
        Playable board = round.ownBoard();
        if (until < botUntil) {
            BotPlayer.advance(board, List.of(bot), until, false);
        } else {
            Button button = Button.values()[random.nextInt(Button.values().length)];
            board.apply(until, random.nextBoolean() ? new PlayerInput.Press(button) : new PlayerInput.Release(button));
            // The NES rules have no hard drop, and would take minutes to top out at this rate.
            if (random.nextInt(4) == 0) {
                board.apply(until, new PlayerInput.ReleaseAll());
                board.apply(until, new PlayerInput.Press(Button.DOWN));
                board.apply(until, new PlayerInput.Press(Button.DROP));
            }
        }
    }
}
