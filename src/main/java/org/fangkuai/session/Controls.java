package org.fangkuai.session;

import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.input.Action;
import org.fangkuai.input.BounceFilter;
import org.fangkuai.input.Device;
import org.fangkuai.input.HeldKeys;
import org.fangkuai.input.PhysicalKey;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.Control;
import org.fangkuai.mode.Opponent;
import org.fangkuai.mode.Seats;

/**
 * Applies the players' keys to a {@link LiveSession}. Key repeat and bounces are ignored, and guards keep a stray press from
 * discarding a game or its result.
 */
public final class Controls implements Session {
    private static final long RESTART_HOLD = TimeUnit.MILLISECONDS.toNanos(500);
    private static final long RESULT_GUARD = TimeUnit.MILLISECONDS.toNanos(700);
    private static final PhysicalKey ESCAPE = PhysicalKey.keyboard("ESCAPE");

    private final LiveSession game;
    private final Consumer<Action> commands;
    private final Map<Integer, HeldKeys> heldBySeat = new TreeMap<>();
    private final BounceFilter bounces = new BounceFilter();
    private Status lastStatus = Status.READY;
    private long statusSince;
    private OptionalLong restartHeldSince = OptionalLong.empty();
    private boolean escapeEnds;

    /** Actions other than the game's buttons and Undo are handed to {@code commands}. */
    public Controls(LiveSession game, Consumer<Action> commands) {

        this.game = game;
        this.commands = commands;
    }

    /** Presses a key for the player in the first seat. */
    public void press(PhysicalKey key, Action action, long nanos) {
        press(Playable.FIRST_SEAT, key, action, nanos);
    }

    public void press(int seat, PhysicalKey key, Action action, long nanos) {
        pulse(nanos);
        if (!bounces.press(key, action)) {
            return;
        }
        HeldKeys held = heldBySeat.computeIfAbsent(seat, any -> new HeldKeys());
        held.press(key, action).forEach(input -> send(seat, input, nanos));
        if (action.button().isEmpty()) {
            command(key, action, nanos);
        } else {
            checkStatus(nanos);
        }
    }

    public void release(PhysicalKey key, long nanos) {
        pulse(nanos);
        if (bounces.release(key)) {
            letGo(key, nanos);
        }
    }

    private void letGo(PhysicalKey key, long nanos) {
        heldBySeat.forEach((seat, held) -> held.release(key).ifPresent(action -> {
            action.button().ifPresent(button -> send(seat, new PlayerInput.Release(button), nanos));
            if (action == Action.RESTART) {
                restartHeldSince = OptionalLong.empty();
            }
        }));
    }

    /**
     * Pauses the game and forgets the keys whose release will never be reported: all keys when the focus is lost, or
     * the buttons of an unplugged gamepad.
     */
    public void interrupt(Predicate<PhysicalKey> lost, long nanos) {
        game.pause(nanos);
        heldBySeat.values().forEach(held -> held.forget(lost));
        bounces.forget(lost);
        restartHeldSince = OptionalLong.empty();
        checkStatus(nanos);
    }

    /** Starts a new game. If Left or Right is still held, its auto-shift delay (DAS) starts again. */
    public void start(long nanos) {
        bounces.advanceTo(nanos, isMoving(), this::letGo);
        game.start(nanos);
        lastStatus = Status.READY;
        checkStatus(nanos);
    }

    @Override
    public ViewState view() {
        return game.view();
    }

    @Override
    public void pulse(long nanos) {
        bounces.advanceTo(nanos, isMoving(), this::letGo);
        game.pulse(nanos);
        checkStatus(nanos);
        if (restartProgress(nanos) >= 1) {
            restartHeldSince = OptionalLong.empty();
            commands.accept(Action.RESTART);
        }
    }

    @Override
    public boolean isMoving() {
        return game.isMoving() || restartHeldSince.isPresent();
    }

    /** Rises from 0 to 1 while Restart is held. */
    public double restartProgress(long nanos) {
        return restartHeldSince.isEmpty() ? 0 : (double) (nanos - restartHeldSince.getAsLong()) / RESTART_HOLD;
    }

    /** Whether a second Esc would end the game. This is so after Esc has paused a mode that ends on Esc twice. */
    public boolean escapeEnds() {
        return escapeEnds;
    }

    private void command(PhysicalKey key, Action action, long nanos) {
        Status status = game.status();
        if (action == Action.UNDO) {
            undo(nanos);
        } else if (action == Action.START
                && (status == Status.PAUSED || (status.isRunning() && key.device() == Device.GAMEPAD))) {
            commands.accept(Action.PAUSE);
        } else if (action == Action.START || action == Action.RESTART) {
            startOrRestart(action, nanos);
        } else if (action == Action.PAUSE && key.equals(ESCAPE) && game.spec().has(Control.ESCAPE_TWICE_ENDS)) {
            commands.accept(escapeEnds ? Action.END : Action.PAUSE);
            escapeEnds = game.status() == Status.PAUSED;
        } else {
            commands.accept(action);
        }
    }

    public void undo(long nanos) {
        if (game.status() == Status.PLAYING && game.spec().has(Control.UNDO)) {
            game.apply(new PlayerInput.Undo(), nanos);
        }
    }

    private void startOrRestart(Action action, long nanos) {
        boolean instant = action == Action.RESTART && game.spec().has(Control.INSTANT_RESTART);
        boolean resultIsFresh = game.status() == Status.OVER && nanos - statusSince < RESULT_GUARD;
        if (game.status().isInProgress() && action == Action.RESTART && !instant) {
            restartHeldSince = OptionalLong.of(nanos);
        } else if (instant || !resultIsFresh) {
            commands.accept(game.status().isInProgress() ? action : Action.START);
        }
    }

    /** Reacts to a change of the game's status, whatever caused it. */
    private void checkStatus(long nanos) {
        if (game.status() == lastStatus) {
            return;
        }
        lastStatus = game.status();
        statusSince = nanos;
        escapeEnds &= lastStatus == Status.PAUSED;
        if (lastStatus == Status.OVER) {
            restartHeldSince = OptionalLong.empty();
        } else if (lastStatus == Status.PLAYING) {
            heldBySeat.forEach((seat, held) -> held.buttons().stream()
                    .filter(button -> button.columns() != 0)
                    .forEach(button -> send(seat, new PlayerInput.Press(button), nanos)));
        }
    }

    /**
     * Sends an input only to a seat that a person plays, because a second player's key may still be down when a game
     * without that player starts.
     */
    private void send(int seat, PlayerInput input, long nanos) {
        Seats seats = game.spec().seats();
        if (seat < seats.count() && seats.at(seat) == Opponent.PERSON) {
            game.apply(seat, input, nanos);
        }
    }
}
