package org.fangkuai.ui.game;

import java.util.Map;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCombination;
import org.fangkuai.play.Frame;
import org.fangkuai.play.Show;
import org.fangkuai.play.Soundtrack;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.IconButton;
import org.fangkuai.ui.kit.Pickers;
import org.fangkuai.ui.kit.ScreenKeys;
import org.fangkuai.ui.kit.Texts;
import org.fangkuai.ui.kit.Ticker;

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
        playing.subscribe(on -> play.showPlaying(texts, on));
        play.setOnAction(event -> toggle());
        Pickers.fill(speeds, Show.SPEEDS, factor -> texts.of("viewer.times", factor), speed, speed::set);
    }

    /** Space plays and pauses, Up and Down change the speed, and Esc leaves.  */
    public void attachKeys(Node screen, Runnable leave, Map<KeyCombination, Runnable> more) {
        ScreenKeys.attach(screen, more);
        ScreenKeys.attach(
                screen,
                Map.ofEntries(
                        ScreenKeys.of("Esc", leave),
                        ScreenKeys.of("Space", this::toggle),
                        ScreenKeys.of("Enter", this::toggle),
                        ScreenKeys.of("Up", () -> changeSpeed(1)),
                        ScreenKeys.of("Down", () -> changeSpeed(-1))));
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
