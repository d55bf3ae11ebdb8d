package org.fangkuai.ui.window;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.ui.view.ScreenView;

/** Which screen is in view. Each place keeps its own stack of screens while the player is in another. */
final class ScreenStacks {
    /** The screens of each place, the top one first. The game lies under those of Play, and is in no stack. */
    private final Map<Place, Deque<ScreenView>> stacks = new EnumMap<>(Place.class);

    /** The place that Back leads to from the first screen of another, unless that is Play. */
    private final Map<Place, Place> origins = new EnumMap<>(Place.class);

    private final ObjectProperty<Place> place = new SimpleObjectProperty<>(Place.PLAY);
    private final ObjectProperty<Optional<ScreenView>> overGame = new SimpleObjectProperty<>(Optional.empty());

    ObservableValue<Place> place() {
        return place;
    }

    /** The screen that is in view in place of the game, if any. */
    ObservableValue<Optional<ScreenView>> overGame() {
        return overGame;
    }

    /** Goes to a place as it was left, or to its first screen if the player is there already. */
    void choose(Place wanted, Optional<ScreenView> first) {
        origins.remove(wanted);
        if (wanted == place.get() || stack(wanted).isEmpty()) {
            reset(wanted, first);
        }
        goTo(wanted);
    }

    /** Shows the first screen of a place, from which Back returns to the place that is in view now. */
    void visit(Place wanted, ScreenView first) {
        if (wanted != place.get()) {
            origins.put(wanted, place.get());
        }
        reset(wanted, Optional.of(first));
        goTo(wanted);
    }

    /** Shows a screen over the one in view. There is only one of each screen, so it leaves any other place. */
    void push(ScreenView screen) {
        stacks.values().forEach(stack -> stack.remove(screen));
        stack(place.get()).push(screen);
        goTo(place.get());
    }

    void back() {
        Place now = place.get();
        if (now == Place.PLAY || stack(now).size() > 1) {
            stack(now).poll();
            goTo(now);
        } else {
            goTo(Objects.requireNonNullElse(origins.remove(now), Place.PLAY));
        }
    }

    /** Shows the game, or another screen right over it. */
    void play(Optional<ScreenView> screen) {
        reset(Place.PLAY, screen);
        goTo(Place.PLAY);
    }

    private void reset(Place which, Optional<ScreenView> first) {
        stack(which).clear();
        first.ifPresent(stack(which)::push);
    }

    private void goTo(Place wanted) {
        place.set(wanted);
        overGame.set(Optional.ofNullable(stack(wanted).peek()));
    }

    private Deque<ScreenView> stack(Place which) {
        return stacks.computeIfAbsent(which, any -> new ArrayDeque<>());
    }
}
