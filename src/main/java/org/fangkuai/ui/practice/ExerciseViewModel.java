package org.fangkuai.ui.practice;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.input.Action;
import org.fangkuai.input.BounceFilter;
import org.fangkuai.input.HeldKeys;
import org.fangkuai.input.PhysicalKey;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Handling;
import org.fangkuai.session.PracticeSession;
import org.fangkuai.session.Session;
import org.fangkuai.session.ViewState;
import org.fangkuai.settings.HandlingSettings;
import org.fangkuai.settings.KeyMap;
import org.fangkuai.ui.input.InputTarget;
import org.fangkuai.ui.loop.GameLoop;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.paint.Mark;
import org.fangkuai.ui.services.SettingsViewModel;

/** The view model of a board on which the player practises. Each has a game of its own, and passes keys and time to it. */
public abstract class ExerciseViewModel implements InputTarget {
    private static final Set<Action> COMMANDS = Set.of(Action.START, Action.RESTART, Action.HINT);

    protected final PracticeSession session;
    protected final ObjectProperty<List<Mark>> marks = new SimpleObjectProperty<>(List.of());
    private final SettingsViewModel settings;
    private final GameLoop loop;
    private final HeldKeys held = new HeldKeys();
    private final BounceFilter bounces = new BounceFilter();
    private boolean inView;
    private boolean focused;

    protected ExerciseViewModel(GameLoop.Factory loops, SettingsViewModel settings) {
        this.settings = settings;
        session = new PracticeSession(ExerciseMode.MODERN.with(handling()).gameStart(0));
        loop = loops.create(new WhileInView());
        loop.setAfterStep(nanos -> {
            session.takeMove().ifPresent(this::placed);
            refresh();
        });
    }

    /** Called when the key for Start, Restart or Hint is pressed on the board. */
    public abstract void perform(Action command);

    /** Called when a piece has locked. */
    protected abstract void placed(PlayedMove move);

    /** Called whenever the game may have changed. */
    protected void refresh() {}

    /** Whether the board accepts a button now. */
    protected boolean accepts(Button button) {
        return true;
    }

    public final GameState state() {
        return loop.state();
    }

    public final ObservableValue<List<Mark>> marks() {
        return marks;
    }

    /** Called when the board comes into view, and again when a dialog over it closes. */
    public void enter() {
        inView = true;
        interrupt();
    }

    public void leave() {
        inView = false;
        interrupt();
    }

    /** Time passes only while the board has the keyboard focus, or is showing a move. */
    public final void setFocused(boolean hasKeys) {
        if (focused != hasKeys) {
            focused = hasKeys;
            interrupt();
        }
    }

    @Override
    public final Optional<Action> actionOf(PhysicalKey key) {
        return KeyMap.inEffect(
                        settings.current().get(),
                        key.device(),
                        session.gameStart().setup())
                .actionOrStandIn(key.key())
                .filter(action -> action.button().isPresent() || COMMANDS.contains(action));
    }

    @Override
    public final void press(PhysicalKey key) {
        loop.update(this::settleKeys);
        actionOf(key).filter(action -> bounces.press(key, action)).ifPresent(action -> {
            List<PlayerInput> inputs = held.press(key, action);
            if (action.button().isEmpty()) {
                perform(action);
            } else if (accepts(action.button().get()) && !session.isDemonstrating()) {
                inputs.forEach(input -> loop.update(nanos -> session.apply(input, nanos)));
            }
        });
    }

    @Override
    public final void release(PhysicalKey key) {
        loop.update(nanos -> {
            settleKeys(nanos);
            if (bounces.release(key)) {
                letGo(key, nanos);
            }
        });
    }

    /** Releases every key, and applies any change to the handling settings. */
    @Override
    public final void interrupt(Predicate<PhysicalKey> lost) {
        held.forget(key -> true);
        bounces.forget(key -> true);
        update(() -> {
            session.setHandling(handling());
            session.suspend();
        });
    }

    /** Changes the game, and shows the result. */
    protected final void update(Runnable change) {
        loop.update(nanos -> change.run());
    }

    protected final void open(GameStart start) {
        update(() -> session.open(start, PracticeSession.firstPosition(start)));
    }

    /** Opens a position under the Modern rules, which has only the given pieces. */
    protected final void open(Board board, List<Piece> queue) {
        open(ExerciseMode.start(ExerciseMode.MODERN, board, queue));
    }

    protected final Handling handling() {
        return HandlingSettings.handling(settings.current().get());
    }

    private void settleKeys(long nanos) {
        bounces.advanceTo(nanos, isMoving(), this::letGo);
    }

    private void letGo(PhysicalKey key, long nanos) {
        held.release(key)
                .flatMap(Action::button)
                .filter(any -> !session.isDemonstrating())
                .ifPresent(button -> session.apply(new PlayerInput.Release(button), nanos));
    }

    private boolean isMoving() {
        return inView && (focused || session.isDemonstrating()) && session.isMoving();
    }

    private final class WhileInView implements Session {
        @Override
        public ViewState view() {
            return session.view();
        }

        @Override
        public void pulse(long nanos) {
            settleKeys(nanos);
            session.pulse(nanos);
        }

        @Override
        public boolean isMoving() {
            return ExerciseViewModel.this.isMoving();
        }
    }
}
