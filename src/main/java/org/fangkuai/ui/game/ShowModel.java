package org.fangkuai.ui.game;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javax.sound.sampled.Control;
import org.fangkuai.play.Frame;
import org.fangkuai.play.Show;
import org.fangkuai.play.Soundtrack;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.IconButton;
import org.fangkuai.ui.kit.Pickers;
import org.fangkuai.ui.kit.Texts;
import org.fangkuai.ui.kit.Ticker;
import org.kordamp.ikonli.feather.Feather;

/** The view model of a game that is watched. It joins pulses to a {@link Show}, and that to a {@link GameState}. */
public final class ShowModel {
    private final Ticker ticker;
    private final Show show;
    private final GameState state;
    private final Soundtrack sounds;
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);

    public ShowModel(Context context, Show show) {
        this.show = show;
        ticker = context.host().tickers().get();
        state = new GameState(show.frame());
        sounds = new Soundtrack(context.host().audio(), Optional::empty);
        speed.subscribe(show::setSpeed);
        playing.subscribe((before, on) -> {
            if (on) {
                ticker.start(now -> act(() -> show.pulse(now)));
            } else {
                ticker.stop();
            }
        });
    }

    public GameState state() {
        return state;
    }

    /** Gives the two controls that every show has their faces and their effects. */
    public void attach(Texts texts, IconButton play, ComboBox<Double> speeds) {
        play.textProperty().bind(playing.flatMap(on -> texts.of(on ? "action.pause" : "viewer.play")));
        playing.subscribe(on -> play.setIcon((on ? Feather.PAUSE : Feather.PLAY).getDescription()));
        play.setOnAction(event -> toggle());
        Pickers.fill(speeds, Show.SPEEDS, factor -> texts.of("viewer.times", factor), speed, speed::set);
    }

    /** Space plays and pauses, Up and Down change the speed, and Esc leaves. A control that was reached by Tab keeps its keys. */
    public void attachKeys(Node screen, Runnable leave, Map<KeyCode, Runnable> more) {
        Map<KeyCode, Runnable> keys = new EnumMap<>(Map.<KeyCode, Runnable>of(
                KeyCode.ESCAPE,
                leave,
                KeyCode.SPACE,
                this::toggle,
                KeyCode.ENTER,
                this::toggle,
                KeyCode.UP,
                () -> changeSpeed(1),
                KeyCode.DOWN,
                () -> changeSpeed(-1)));
        keys.putAll(more);
        screen.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            Runnable effect = keys.get(event.getCode());
            if (effect != null
                    && !KeyRouter.isChord(event)
                    && (event.getCode() == KeyCode.ESCAPE || !(event.getTarget() instanceof Control))) {
                event.consume();
                effect.run();
            }
        });
    }

    public void play() {
        act(() -> show.play(ticker.now()));
    }

    public void pause() {
        act(show::pause);
    }

    /** Does something to the show, and shows what came of it. */
    public void act(Runnable change) {
        change.run();
        Frame frame = show.frame();
        state.update(frame);
        sounds.follow(frame);
        playing.set(show.isPlaying());
    }

    private void toggle() {
        if (show.isPlaying()) {
            pause();
        } else {
            play();
        }
    }

    private void changeSpeed(int steps) {
        int index = Show.SPEEDS.indexOf(speed.get()) + steps;
        speed.set(Show.SPEEDS.get(Math.max(0, Math.min(Show.SPEEDS.size() - 1, index))));
    }
}
