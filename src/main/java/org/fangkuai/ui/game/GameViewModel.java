package org.fangkuai.ui.game;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.device.PadEvent;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.input.KeyBindings;
import org.fangkuai.input.PhysicalKey;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.session.Controls;
import org.fangkuai.session.GameResult;
import org.fangkuai.session.LiveSession;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.session.Status;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.settings.KeyMap;
import org.fangkuai.settings.Settings;
import org.fangkuai.text.Message;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.GamepadModel;
import org.fangkuai.ui.kit.SettingsViewModel;
import org.fangkuai.ui.kit.Ticker;

/** The view model of a playable well. It joins keys and pulses to a {@link LiveSession}, and that to a {@link GameState}. */
public final class GameViewModel {
    private final SettingsViewModel settings;
    private final Ticker ticker;
    private final LiveSession game;
    private final Controls controls;
    private final Controls rivalControls;
    private final GamepadModel pads;
    private final GameState state;
    private final ObservableValue<KeyBindings> keyboard;
    private final ObservableValue<KeyBindings> gamepad;
    private final ReadOnlyDoubleWrapper restartProgress = new ReadOnlyDoubleWrapper();
    private final ReadOnlyBooleanWrapper escapeEnds = new ReadOnlyBooleanWrapper();
    private final ObjectProperty<Message> pauseNote = new SimpleObjectProperty<>(Message.NONE);
    private boolean ticking;

    /** Keys that are bound to a command are handed to {@code commands}. */
    public GameViewModel(
            Context context, ObservableValue<GameSetup> setup, ReplaySink sink, Consumer<Action> commands) {
        settings = context.settings();
        ticker = context.host().tickers().get();
        game = new LiveSession(setup.getValue(), context.host().seeds(), sink, context.botFactory());
        rivalControls = Controls.ofRival(game);
        pads = context.pads();
        controls = new Controls(game, commands);
        state = new GameState(game.frame());
        keyboard = state.bindings(settings, Device.KEYBOARD);
        gamepad = state.bindings(settings, Device.GAMEPAD);
        context.repository().bests().subscribe(bests -> act(now -> game.setBests(bests)));
        setup.subscribe((before, next) -> act(now -> game.configure(next, now)));
    }

    public GameState state() {
        return state;
    }

    /** The bindings that hold in this game. */
    public ObservableValue<KeyBindings> bindings(Device device) {
        return device == Device.KEYBOARD ? keyboard : gamepad;
    }

    /** From 0 to 1 while Restart is held. */
    ReadOnlyDoubleProperty restartProgress() {
        return restartProgress.getReadOnlyProperty();
    }

    ReadOnlyBooleanProperty escapeEnds() {
        return escapeEnds.getReadOnlyProperty();
    }

    /** Why a game waits that the player did not pause. */
    ObservableValue<Message> pauseNote() {
        return pauseNote;
    }

    /** Goes on with a game from elsewhere, whose mode becomes the chosen one. It waits paused, under a note. An unranked one may be someone else's, and so leaves the player's options alone. */
    public void load(Recorder other, Message note) {
        act(now -> game.load(other, now));
        Settings chosen = GameSettings.choosing(
                other.gameStart().setup(), other.snapshot().liveSettings().difficulty());
        if (other.isRanked()) {
            settings.change(chosen);
        } else if (chosen.has(GameSettings.MODE)) {
            settings.set(GameSettings.MODE, chosen.get(GameSettings.MODE));
        }
        pauseNote.set(note);
    }

    /** The replay of the game that has just ended. */
    public Optional<Replay> lastReplay() {
        return Optional.ofNullable(game.frame().result()).map(GameResult::replay);
    }

    public void start() {
        act(controls::start);
    }

    public void togglePause() {
        act(state.status() == Status.PAUSED ? game::resume : game::pause);
    }

    public void end() {
        act(game::end);
    }

    /** Something else takes the player's attention, and with it the keys. */
    public void interrupt() {
        interrupt(source -> true);
    }

    public void askForHint() {
        act(game::askForHint);
    }

    /** The window closes. */
    public void close() {
        interrupt();
        game.close();
    }

    public void press(PhysicalKey source) {
        rivalsButton(source)
                .ifPresentOrElse(
                        action -> act(now -> rivalControls.press(source, action, now)),
                        () -> actionOf(source).ifPresent(action -> act(now -> controls.press(source, action, now))));
    }

    public void release(PhysicalKey source) {
        act(now -> Stream.of(controls, rivalControls).forEach(each -> each.release(source, now)));
    }

    /** Presses count only while {@code listening}; a release or an unplugging always does. */
    public void accept(PadEvent event, boolean listening) {
        if (event instanceof PadEvent.Changed change) {
            PhysicalKey source = PhysicalKey.gamepad(change.unit(), change.button());
            if (!change.down()) {
                release(source);
            } else if (listening) {
                press(source);
            }
        } else if (event instanceof PadEvent.Disconnected pad) {
            interrupt(source -> source.device() == Device.GAMEPAD && source.unit() == pad.unit());
        }
    }

    public Optional<Action> actionOf(PhysicalKey source) {
        return bindings(source.device()).getValue().actionOf(source.key());
    }

    private Optional<Action> rivalsButton(PhysicalKey source) {
        if (!state.setupProperty().get().spec().seats().secondPerson().isPresent()) {
            return Optional.empty();
        }
        Optional<Action> action = source.device() == Device.KEYBOARD
                ? KeyMap.SECOND_PLAYER.bindings(settings.current().get()).actionOf(source.key())
                : actionOf(source).filter(any -> pads.isLatest(source.unit()));
        return action.filter(bound -> bound.button().isPresent());
    }

    private void interrupt(Predicate<PhysicalKey> lost) {
        act(now -> Stream.of(controls, rivalControls).forEach(each -> each.interrupt(lost, now)));
    }

    private void act(LongConsumer change) {
        long now = ticker.now();
        change.accept(now);
        publish(now);
    }

    private void pulse(long now) {
        controls.pulse(now);
        rivalControls.pulse(now);
        publish(now);
    }

    /** The timer runs only while something moves, so that a waiting game costs nothing. */
    private void publish(long now) {
        state.update(game.frame());
        restartProgress.set(controls.restartProgress(now));
        escapeEnds.set(controls.escapeEnds());
        if (game.status() != Status.PAUSED) {
            pauseNote.set(Message.NONE);
        }
        if (ticking != controls.needsPulses()) {
            ticking = !ticking;
            if (ticking) {
                ticker.start(this::pulse);
            } else {
                ticker.stop();
            }
        }
    }
}
