package org.fangkuai.ui.practice;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.exchange.fumen.Pages;
import org.fangkuai.input.Action;
import org.fangkuai.input.BounceFilter;
import org.fangkuai.input.HeldKeys;
import org.fangkuai.input.PhysicalKey;
import org.fangkuai.mode.GameStart;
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
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.GameRepository;
import org.fangkuai.ui.services.Notices;
import org.fangkuai.ui.services.SettingsViewModel;

/** The view model of the practice screen. It passes keys and time to the exercise on the selected page. */
public final class PracticeViewModel implements InputTarget {
    private static final Set<Action> COMMANDS = Set.of(Action.START, Action.RESTART, Action.HINT);

    enum PageId {
        BOARD,
        OPENER,
        FINESSE,
        MISTAKES
    }

    final FumenViewModel fumen;
    final FreeBoardViewModel freeBoard;
    final OpenerViewModel opener;
    final FinesseViewModel finesse;
    final MistakesViewModel mistakes;

    private final SettingsViewModel settings;
    private final GameLoop loop;
    private final ObjectProperty<PageId> page = new SimpleObjectProperty<>(PageId.BOARD);
    private final Set<PageId> pagesGivenTheFumen = EnumSet.noneOf(PageId.class);
    private final HeldKeys held = new HeldKeys();
    private final BounceFilter bounces = new BounceFilter();
    private final Session selected = new SelectedSession();
    private boolean inView;
    private boolean focused;

    public PracticeViewModel(
            GameLoop.Factory loops,
            SettingsViewModel settings,
            BackgroundTasks tasks,
            GameRepository repository,
            Notices notices,
            LongSupplier seeds) {
        this.settings = settings;
        Supplier<GameStart> starts = () -> PracticeSession.freeSetup(handling()).gameStart(seeds.getAsLong());
        fumen = new FumenViewModel(tasks, this::fumenChanged);
        freeBoard = new FreeBoardViewModel(starts.get(), this::update, tasks, notices);
        opener = new OpenerViewModel(starts.get(), this::update, tasks, seeds);
        finesse = new FinesseViewModel(starts.get(), this::update, seeds);
        mistakes = new MistakesViewModel(starts.get(), this::update, tasks, repository, notices);
        loop = loops.create(selected);
        loop.setAfterStep(nanos -> {
            exercise().session.takeMove().ifPresent(exercise()::placed);
            exercise().refresh();
        });
    }

    GameState state() {
        return loop.state();
    }

    ObservableValue<PageId> page() {
        return page;
    }

    ObservableValue<Boolean> takesAFumen() {
        return page.map(shown -> shown == PageId.BOARD || shown == PageId.OPENER);
    }

    ObservableValue<List<Mark>> marks() {
        return page.flatMap(shown -> exercise().marks);
    }

    /** Selects a page, and enters it unless it is in view already. */
    void show(PageId wanted) {
        if (!inView || wanted != page.get()) {
            hide();
            inView = true;
            page.set(wanted);
            update(exercise()::enter);
        }
        offerFumen();
    }

    void hide() {
        if (inView) {
            inView = false;
            interrupt();
            exercise().leave();
        }
    }

    /** Time passes only while the board has the keyboard focus. */
    void setFocused(boolean hasKeys) {
        if (focused != hasKeys) {
            focused = hasKeys;
            interrupt();
        }
    }

    /** The position as a page of a fumen. The free board's whole queue is included, since the player typed it. */
    Page toFumen() {
        EditablePosition position = freeBoard.session.editable();
        return page.get() == PageId.BOARD
                ? Pages.of(position.board(), position.held(), position.queue())
                : Pages.of(exercise().session.view().game());
    }

    @Override
    public Optional<Action> actionOf(PhysicalKey key) {
        return KeyMap.inEffect(
                        settings.current().get(),
                        key.device(),
                        exercise().session.gameStart().setup())
                .actionOrStandIn(key.key())
                .filter(action -> action.button().isPresent() || COMMANDS.contains(action));
    }

    @Override
    public void press(PhysicalKey key) {
        loop.update(this::settleKeys);
        actionOf(key).filter(action -> bounces.press(key, action)).ifPresent(action -> {
            List<PlayerInput> inputs = held.press(key, action);
            if (action.button().isEmpty()) {
                exercise().perform(action);
            } else if (exercise().accepts(action.button().get())) {
                inputs.forEach(this::apply);
            }
        });
    }

    @Override
    public void release(PhysicalKey key) {
        loop.update(nanos -> {
            settleKeys(nanos);
            if (bounces.release(key)) {
                letGo(key, nanos);
            }
        });
    }

    /** Releases every key, and applies any change to the handling settings. */
    @Override
    public void interrupt(Predicate<PhysicalKey> lost) {
        held.forget(key -> true);
        bounces.forget(key -> true);
        update(() -> {
            exercise().session.suspend();
            exercise().session.setHandling(handling());
        });
    }

    private ExerciseViewModel exercise() {
        return switch (page.get()) {
            case BOARD -> freeBoard;
            case OPENER -> opener;
            case FINESSE -> finesse;
            case MISTAKES -> mistakes;
        };
    }

    private void settleKeys(long nanos) {
        bounces.advanceTo(nanos, selected.isMoving(), this::letGo);
    }

    private void letGo(PhysicalKey key, long nanos) {
        held.release(key)
                .flatMap(Action::button)
                .ifPresent(button -> exercise().session.apply(new PlayerInput.Release(button), nanos));
    }

    private void apply(PlayerInput input) {
        loop.update(nanos -> exercise().session.apply(input, nanos));
    }

    private void update(Runnable change) {
        loop.update(nanos -> change.run());
    }

    private void fumenChanged() {
        pagesGivenTheFumen.clear();
        offerFumen();
    }

    /**
     * Each practice page gets a fumen only once, so the moves played on that page are still there when the player
     * returns.
     */
    private void offerFumen() {
        if (!fumen.fromHere().isEmpty() && pagesGivenTheFumen.add(page.get())) {
            exercise().show(fumen.fromHere());
        }
    }

    private Handling handling() {
        return HandlingSettings.handling(settings.current().get());
    }

    private final class SelectedSession implements Session {
        @Override
        public ViewState view() {
            return exercise().session.view();
        }

        @Override
        public void pulse(long nanos) {
            settleKeys(nanos);
            exercise().session.pulse(nanos);
        }

        @Override
        public boolean isMoving() {
            return inView && focused && exercise().session.isMoving();
        }
    }
}
