package org.fangkuai.ui.practice;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.input.KeyBindings;
import org.fangkuai.input.PhysicalKey;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.rules.Button;
import org.fangkuai.session.PracticeSession;
import org.fangkuai.session.Soundtrack;
import org.fangkuai.settings.HandlingSettings;
import org.fangkuai.ui.game.GameState;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.Ticker;
import org.fangkuai.ui.paint.Mark;

/** The view model of the well in practice. It joins keys and pulses to the game of the activity in view. */
final class PracticeViewModel {
    private static final Set<Action> COMMANDS = Set.of(Action.START, Action.RESTART, Action.HINT);

    private final Context context;
    private final Ticker ticker;
    private final GameState state;
    private final Soundtrack sounds;
    private final ObservableValue<KeyBindings> keyboard;
    private final ObservableValue<KeyBindings> gamepad;
    private final ObjectProperty<Optional<PracticePage>> activity = new SimpleObjectProperty<>(Optional.empty());
    private final Map<PhysicalKey, Action> down = new HashMap<>();
    private boolean attended;
    private boolean ticking;

    PracticeViewModel(Context context) {
        this.context = context;
        ticker = context.host().tickers().get();
        state = new GameState(new PracticeSession(newStart()).frame());
        sounds = new Soundtrack(context.host().audio(), Optional::empty);
        keyboard = state.bindings(context.settings(), Device.KEYBOARD);
        gamepad = state.bindings(context.settings(), Device.GAMEPAD);
    }

    GameState state() {
        return state;
    }

    /** An empty Modern well. */
    GameStart newStart() {
        return setup().gameStart(context.host().seeds().getAsLong());
    }

    ObservableValue<List<Mark>> marks() {
        return activity.flatMap(shown -> shown.map(page -> page.marks).orElse(null))
                .orElse(List.of());
    }

    void show(Optional<PracticePage> next) {
        if (!next.equals(activity.get())) {
            act(() -> {
                rest();
                activity.get().ifPresent(PracticePage::leave);
                activity.set(next);
                next.ifPresent(PracticePage::enter);
            });
        }
    }

    /** Time runs only while the keys are the well's. Any that were down are let go. */
    void setAttended(boolean watching) {
        attended = watching;
        act(() -> {
            rest();
            activity.get().ifPresent(page -> page.bench.setHandling(setup().handling()));
        });
    }

    /** Tells whether the key means anything here. */
    boolean press(PhysicalKey source) {
        Optional<Action> bound = (source.device() == Device.KEYBOARD ? keyboard : gamepad)
                .getValue()
                .actionOf(source.key())
                .filter(action -> action.button().isPresent() || COMMANDS.contains(action));
        if (bound.isPresent() && down.putIfAbsent(source, bound.get()) == null) {
            activity.get()
                    .ifPresent(page -> bound.get()
                            .button()
                            .ifPresentOrElse(button -> press(page, button), () -> page.perform(bound.get())));
        }
        return bound.isPresent();
    }

    void release(PhysicalKey source) {
        Optional.ofNullable(down.remove(source))
                .filter(action -> !down.containsValue(action))
                .flatMap(Action::button)
                .ifPresent(button -> activity.get()
                        .ifPresent(page -> act(() -> page.bench.apply(new PlayerInput.Release(button), ticker.now()))));
    }

    /** Does something to the game, and shows what came of it. */
    void act(Runnable change) {
        change.run();
        activity.get().ifPresent(page -> {
            sounds.follow(page.bench.frame());
            page.bench.takeMove().ifPresent(page::placed);
            state.update(page.bench.frame());
        });
        if (ticking
                != activity.get()
                        .filter(page -> attended && page.bench.isMoving())
                        .isPresent()) {
            ticking = !ticking;
            if (ticking) {
                ticker.start(now -> act(() -> activity.get().ifPresent(page -> page.bench.pulse(now))));
            } else {
                ticker.stop();
            }
        }
    }

    private void press(PracticePage page, Button button) {
        if (page.takes(button)) {
            act(() -> page.bench.apply(new PlayerInput.Press(button), ticker.now()));
        }
    }

    private void rest() {
        down.clear();
        activity.get().ifPresent(page -> page.bench.rest());
    }

    private GameSetup setup() {
        return PracticeSession.freeSetup(
                HandlingSettings.handling(context.settings().current().get()));
    }
}
