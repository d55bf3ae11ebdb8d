package org.fangkuai.ui.game;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.history.PersonalBests;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.input.KeyBindings;
import org.fangkuai.input.Layouts;
import org.fangkuai.input.PhysicalKey;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.session.Controls;
import org.fangkuai.session.GameResult;
import org.fangkuai.session.LiveSession;
import org.fangkuai.session.Status;
import org.fangkuai.session.Unranked;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.settings.KeyMap;
import org.fangkuai.settings.Settings;
import org.fangkuai.text.Message;
import org.fangkuai.ui.input.GamepadModel;
import org.fangkuai.ui.input.InputTarget;
import org.fangkuai.ui.loop.GameLoop;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.services.SettingsViewModel;

/** The view model of a game that is played. It passes keys and commands to a {@link LiveSession}. */
public final class GameViewModel implements InputTarget {
    private final LiveSession session;
    private final Controls controls;
    private final GameLoop loop;
    private final SettingsViewModel settings;
    private final GamepadModel pads;
    private final ObservableValue<KeyBindings> keyboard;
    private final ObservableValue<KeyBindings> gamepad;
    private final ReadOnlyDoubleWrapper restartProgress = new ReadOnlyDoubleWrapper();
    private final ReadOnlyBooleanWrapper escapeEnds = new ReadOnlyBooleanWrapper();
    private final ObjectProperty<Message> pauseNote = new SimpleObjectProperty<>(Message.NONE);

    private record SeatAction(int seat, Action action) {
        static SeatAction first(Action action) {
            return new SeatAction(Playable.FIRST_SEAT, action);
        }
    }

    /** Keys that are bound to a command are handed to {@code commands}. */
    public GameViewModel(
            LiveSession session,
            GameLoop.Factory loops,
            SettingsViewModel settings,
            ObservableValue<GameSetup> setup,
            GamepadModel pads,
            Consumer<Action> commands) {
        this.session = session;
        this.settings = settings;
        this.pads = pads;
        controls = new Controls(session, commands);
        loop = loops.create(controls);
        keyboard = loop.state().bindings(settings, Device.KEYBOARD);
        gamepad = loop.state().bindings(settings, Device.GAMEPAD);
        loop.setAfterStep(this::afterStep);
        setup.subscribe((before, next) -> loop.update(nanos -> session.configure(next, nanos)));
    }

    public GameState state() {
        return loop.state();
    }

    /** The key bindings that apply in this game. */
    public ObservableValue<KeyBindings> bindings(Device device) {
        return device == Device.KEYBOARD ? keyboard : gamepad;
    }

    /** Rises from 0 to 1 while Restart is held. */
    ReadOnlyDoubleProperty restartProgress() {
        return restartProgress.getReadOnlyProperty();
    }

    ReadOnlyBooleanProperty escapeEnds() {
        return escapeEnds.getReadOnlyProperty();
    }

    /** Explains a pause that the player did not ask for. */
    ObservableValue<Message> pauseNote() {
        return pauseNote;
    }

    public void setBests(PersonalBests bests) {
        loop.update(nanos -> session.setBests(bests));
    }

    /** Continues a saved game, which starts paused with a note, and selects its mode. An unranked game may be someone else's, so it leaves the player's options as they are. */
    public void load(Recorder other, Message note) {
        load(other, Unranked.WHEN_SAVED, note);
    }

    /** Continues the game of a replay, as {@link #load} continues a saved one. */
    public void takeOver(Recorder other) {
        load(other, Unranked.TAKEN_OVER, Message.of("state.takenOver"));
    }

    /** Chooses a setup's mode and options, and shows its empty board. A game in progress is abandoned. */
    public void getReady(GameSetup setup) {
        loop.update(nanos -> session.getReady());
        settings.change(GameSettings.changesForSetup(setup, setup.difficulty()));
    }

    /** See {@link LiveSession#setKnownPieces}. */
    public void setKnownPieces(Function<GameSetup, Optional<GameStart>> source) {
        session.setKnownPieces(source);
    }

    private void load(Recorder other, Unranked reason, Message note) {
        loop.update(nanos -> session.load(other, reason, nanos));
        Settings chosen = GameSettings.changesForSetup(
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
        return Optional.ofNullable(session.view().result()).map(GameResult::replay);
    }

    public void start() {
        loop.update(controls::start);
    }

    public void togglePause() {
        loop.update(session.status() == Status.PAUSED ? session::resume : session::pause);
    }

    public void end() {
        loop.update(session::end);
    }

    public void undo() {
        loop.update(controls::undo);
    }

    public void askForHint() {
        loop.update(session::askForHint);
    }

    /** Pauses and saves the game, and stops any outside bot. */
    public void close() {
        interrupt();
        session.close();
    }

    @Override
    public Optional<Action> actionOf(PhysicalKey key) {
        return meaningOf(key).map(SeatAction::action);
    }

    @Override
    public void press(PhysicalKey key) {
        meaningOf(key).ifPresent(meant -> loop.update(nanos -> controls.press(meant.seat, key, meant.action, nanos)));
    }

    @Override
    public void release(PhysicalKey key) {
        loop.update(nanos -> controls.release(key, nanos));
    }

    /** Pauses the game. */
    @Override
    public void interrupt(Predicate<PhysicalKey> lost) {
        loop.update(nanos -> controls.interrupt(lost, nanos));
    }

    /** A key that nobody has bound may play for a key that JavaFX reports under its name. */
    private Optional<SeatAction> meaningOf(PhysicalKey key) {
        KeyBindings first = bindings(key.device()).getValue();
        String name = key.key();
        return secondPlayers(key, name)
                .or(() -> first.actionOf(name).map(SeatAction::first))
                .or(() -> Layouts.onNumberPad(name)
                        .or(() -> Layouts.onAzerty(name))
                        .flatMap(standIn -> secondPlayers(key, standIn)))
                .or(() -> first.actionOrStandIn(name).map(SeatAction::first));
    }

    private Optional<SeatAction> secondPlayers(PhysicalKey key, String name) {
        OptionalInt seat = session.spec().seats().secondPerson();
        if (seat.isEmpty() || (key.device() == Device.GAMEPAD && !pads.isLatest(key.unit()))) {
            return Optional.empty();
        }
        KeyBindings keys = key.device() == Device.KEYBOARD
                ? KeyMap.SECOND_PLAYER.bindings(settings.current().get())
                : gamepad.getValue();
        return keys.buttonOf(name).map(action -> new SeatAction(seat.getAsInt(), action));
    }

    private void afterStep(long nanos) {
        restartProgress.set(controls.restartProgress(nanos));
        escapeEnds.set(controls.escapeEnds());
        if (session.status() != Status.PAUSED) {
            pauseNote.set(Message.NONE);
        }
    }
}
