package org.fangkuai.ui.loop;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.session.WatchedSession;

/** Playing, pausing and speed, for a game that is only watched. */
public final class PlaybackViewModel {
    private final WatchedSession session;
    private final GameLoop loop;
    private final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);

    public PlaybackViewModel(WatchedSession session, GameLoop.Factory loops) {
        this.session = session;
        loop = loops.create(session);
        speed.subscribe(session::setSpeed);
    }

    public GameState state() {
        return loop.state();
    }

    public ObservableValue<Boolean> playing() {
        return loop.runningProperty();
    }

    /** One of {@link WatchedSession#SPEEDS}. */
    public ObjectProperty<Double> speed() {
        return speed;
    }

    public void play() {
        loop.update(session::play);
    }

    public void pause() {
        update(session::pause);
    }

    public void toggle() {
        if (session.isMoving()) {
            pause();
        } else {
            play();
        }
    }

    /** Moves up or down the list of speeds by a number of steps, and stops at the ends of the list. */
    public void changeSpeed(int steps) {
        int index = WatchedSession.SPEEDS.indexOf(speed.get()) + steps;
        speed.set(WatchedSession.SPEEDS.get(Math.max(0, Math.min(WatchedSession.SPEEDS.size() - 1, index))));
    }

    /** Changes the session, and shows the result. */
    public void update(Runnable change) {
        loop.update(nanos -> change.run());
    }
}
