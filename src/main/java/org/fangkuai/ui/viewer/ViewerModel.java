package org.fangkuai.ui.viewer;

import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.play.Frame;
import org.fangkuai.play.Playback;
import org.fangkuai.play.Soundtrack;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.Timeline;
import org.fangkuai.ui.game.GameState;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.Ticker;

/** The view model of the viewer. It joins pulses to a {@link Playback}, and that to a {@link GameState}. */
final class ViewerModel {
    private final Ticker ticker;
    private final GameState state;
    private final Soundtrack sounds;
    private final ObjectProperty<Replay> replay;
    private final LongProperty position = new SimpleLongProperty();
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);
    private final Playback playback;

    ViewerModel(Context context, Timeline first) {
        ticker = context.host().tickers().get();
        playback = new Playback(first);
        state = new GameState(playback.frame());
        sounds = new Soundtrack(context.host().audio(), Optional::empty);
        replay = new SimpleObjectProperty<>(first.replay());
        speed.subscribe(playback::setSpeed);
        playing.subscribe((before, on) -> {
            if (on) {
                ticker.start(now -> act(() -> playback.pulse(now)));
            } else {
                ticker.stop();
            }
        });
    }

    GameState state() {
        return state;
    }

    ObservableValue<Replay> replay() {
        return replay;
    }

    ObservableValue<Number> position() {
        return position;
    }

    ObservableValue<Boolean> playing() {
        return playing;
    }

    Property<Double> speed() {
        return speed;
    }

    /** A countdown is not worth watching. */
    void open(Timeline timeline) {
        playback.load(timeline);
        replay.set(timeline.replay());
        speed.set(1.0);
        seek(timeline.end().startsAt() - 1);
        act(() -> playback.play(ticker.now()));
    }

    void toggle() {
        act(playback.isPlaying() ? playback::pause : () -> playback.play(ticker.now()));
    }

    void pause() {
        act(playback::pause);
    }

    void seek(long moment) {
        act(() -> playback.seek(moment));
    }

    void stepForward() {
        act(playback::stepForward);
    }

    void stepBack() {
        act(playback::stepBack);
    }

    void changeSpeed(int steps) {
        int index = Playback.SPEEDS.indexOf(speed.get()) + steps;
        speed.set(Playback.SPEEDS.get(Math.max(0, Math.min(Playback.SPEEDS.size() - 1, index))));
    }

    private void act(Runnable change) {
        change.run();
        Frame frame = playback.frame();
        state.update(frame);
        sounds.follow(frame);
        position.set(playback.position());
        playing.set(playback.isPlaying());
    }
}
