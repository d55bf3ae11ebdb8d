package org.fangkuai.session;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.input.PhysicalKey;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.Control;
import org.fangkuai.mode.Seats;
import org.fangkuai.rules.Button;

/**
 * The keys and gamepad buttons that are down, and what they do to a game. The system's key repeat is ignored, and no
 * single press can throw a game or its result away.
 */
public final class Controls {
    private static final long RESTART_HOLD = TimeUnit.MILLISECONDS.toNanos(500);
    private static final long RESULT_GUARD = TimeUnit.MILLISECONDS.toNanos(700);
    private static final PhysicalKey ESCAPE = PhysicalKey.keyboard("ESCAPE");

    private final LiveSession game;
    private final Consumer<Action> commands;
    private final Function<Seats, OptionalInt> seat;
    private final Map<PhysicalKey, Action> down = new LinkedHashMap<>();
    private Status seen = Status.READY;
    private long seenSince;
    private OptionalLong restartHeldSince = OptionalLong.empty();
    private boolean escapeEnds;

    /** Actions other than the game's buttons are handed to {@code commands}. */
    public Controls(LiveSession game, Consumer<Action> commands) {
        this(game, commands, seats -> OptionalInt.of(Playable.FIRST_SEAT));
    }

    /** Those of a person who plays the second well, which are only buttons. */
    public static Controls ofRival(LiveSession game) {
        return new Controls(game, command -> {}, Seats::secondPerson);
    }

    private Controls(LiveSession game, Consumer<Action> commands, Function<Seats, OptionalInt> seat) {
        this.seat = seat;
        this.game = game;
        this.commands = commands;
    }

    public void press(PhysicalKey source, Action action, long nanos) {
        if (down.containsKey(source)) {
            return;
        }
        pulse(nanos);
        boolean heldElsewhere = down.containsValue(action);
        down.put(source, action);
        Optional<Button> button = action.button();
        if (button.isEmpty()) {
            command(source, action, nanos);
            return;
        }
        if (heldElsewhere) {
            send(new PlayerInput.Release(button.get()), nanos);
        }
        send(new PlayerInput.Press(button.get()), nanos);
        follow(nanos);
    }

    /** A button stays down as long as any of its keys does. */
    public void release(PhysicalKey source, long nanos) {
        pulse(nanos);
        Action action = down.remove(source);
        if (action == null || down.containsValue(action)) {
            return;
        }
        action.button().ifPresent(button -> send(new PlayerInput.Release(button), nanos));
        if (action == Action.RESTART) {
            restartHeldSince = OptionalLong.empty();
        }
    }

    /** Pauses, and forgets keys whose release will never be heard of: all at a loss of focus, or an unplugged pad's. */
    public void interrupt(Predicate<PhysicalKey> lost, long nanos) {
        game.pause(nanos);
        down.keySet().removeIf(lost);
        restartHeldSince = OptionalLong.empty();
        follow(nanos);
    }

    /** Starts a new game, in which a Left or Right that is still held charges afresh. */
    public void start(long nanos) {
        game.start(nanos);
        seen = Status.READY;
        follow(nanos);
    }

    public void pulse(long nanos) {
        game.pulse(nanos);
        follow(nanos);
        if (restartProgress(nanos) >= 1) {
            restartHeldSince = OptionalLong.empty();
            commands.accept(Action.RESTART);
        }
    }

    public boolean needsPulses() {
        return game.isMoving() || restartHeldSince.isPresent();
    }

    /** From 0 to 1 while Restart is held. */
    public double restartProgress(long nanos) {
        return restartHeldSince.isEmpty() ? 0 : (double) (nanos - restartHeldSince.getAsLong()) / RESTART_HOLD;
    }

    /** Whether this pause came from Esc on a DOS screen, so that a second Esc ends the game. */
    public boolean escapeEnds() {
        return escapeEnds;
    }

    private void command(PhysicalKey source, Action action, long nanos) {
        Status status = game.status();
        if (action == Action.START
                && (status == Status.PAUSED || (status.isRunning() && source.device() == Device.GAMEPAD))) {
            commands.accept(Action.PAUSE);
        } else if (action == Action.START || action == Action.RESTART) {
            begin(action, nanos);
        } else if (action == Action.PAUSE
                && source.equals(ESCAPE)
                && game.spec().has(Control.ESCAPE_TWICE_ENDS)) {
            commands.accept(escapeEnds ? Action.END : Action.PAUSE);
            escapeEnds = game.status() == Status.PAUSED;
        } else {
            commands.accept(action);
        }
    }

    private void begin(Action action, long nanos) {
        boolean instant = action == Action.RESTART && game.spec().has(Control.INSTANT_RESTART);
        boolean resultIsFresh = game.status() == Status.OVER && nanos - seenSince < RESULT_GUARD;
        if (game.status().isInProgress() && action == Action.RESTART && !instant) {
            restartHeldSince = OptionalLong.of(nanos);
        } else if (instant || !resultIsFresh) {
            commands.accept(game.status().isInProgress() ? action : Action.START);
        }
    }

    /** Notices a change of the game's status, whatever caused it. */
    private void follow(long nanos) {
        if (game.status() == seen) {
            return;
        }
        seen = game.status();
        seenSince = nanos;
        escapeEnds &= seen == Status.PAUSED;
        if (seen == Status.OVER) {
            restartHeldSince = OptionalLong.empty();
        } else if (seen == Status.PLAYING) {
            down.values().stream()
                    .flatMap(action -> action.button().stream())
                    .filter(button -> button.columns() != 0)
                    .forEach(button -> send(new PlayerInput.Press(button), nanos));
        }
    }

    private void send(PlayerInput input, long nanos) {
        seat.apply(game.spec().seats()).ifPresent(taken -> game.apply(taken, input, nanos));
    }
}
