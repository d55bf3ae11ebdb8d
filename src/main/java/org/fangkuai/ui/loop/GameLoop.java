package org.fangkuai.ui.loop;

import java.util.function.LongConsumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import org.fangkuai.session.Session;

/** Drives a {@link Session} with the pulses of a {@link Ticker}, and publishes every change to a {@link GameState}. The ticker runs only while something moves, so a waiting game costs no processor time. */
public final class GameLoop {
    /** Makes the loop for a session, so that a view model need not know about the clock or the speaker. */
    @FunctionalInterface
    public interface Factory {
        GameLoop create(Session session);
    }

    private final Ticker ticker;
    private final Session session;
    private final GameState state;
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();
    private final BooleanProperty slow = new SimpleBooleanProperty();
    private LongConsumer afterStep = nanos -> {};

    public GameLoop(Ticker ticker, Session session) {
        this.ticker = ticker;
        this.session = session;
        state = new GameState(session.view());
        running.subscribe((before, on) -> restartTicker());
        slow.subscribe((before, on) -> restartTicker());
    }

    /** While this is set, a moving session gets only a few pulses per second. */
    public void setSlow(boolean slowly) {
        slow.set(slowly);
    }

    public GameState state() {
        return state;
    }

    public ReadOnlyBooleanProperty runningProperty() {
        return running.getReadOnlyProperty();
    }

    /** The listener is called after each pulse and each change, with its time in nanoseconds. */
    public void setAfterStep(LongConsumer listener) {
        afterStep = listener;
    }

    /** The time in nanoseconds. */
    public long now() {
        return ticker.now();
    }

    /** Changes the session and publishes the result at once. The change is given the time in nanoseconds. */
    public void update(LongConsumer change) {
        step(change, ticker.now());
    }

    private void restartTicker() {
        ticker.stop();
        if (running.get() && slow.get()) {
            ticker.startSlowly(nanos -> step(session::pulse, nanos));
        } else if (running.get()) {
            ticker.start(nanos -> step(session::pulse, nanos));
        }
    }

    private void step(LongConsumer change, long nanos) {
        change.accept(nanos);
        state.update(session.view());
        afterStep.accept(nanos);
        running.set(session.isMoving());
    }
}
