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
import org.fangkuai.session.Soundtrack;
import org.fangkuai.session.ViewState;
import org.fangkuai.session.WatchedSession;
import org.fangkuai.ui.controls.IconButton;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.controls.ScreenKeys;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.Ticker;

/** The view model of a game that is watched. It joins pulses to a {@link WatchedSession}, and that to a {@link GameState}. */
public final class WatchViewModel {
    private final Ticker ticker;
    private final WatchedSession show;
    private final GameState state;
    private final Soundtrack sounds;
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);

    public WatchViewModel(Context context, WatchedSession show) {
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
        Pickers.fill(speeds, WatchedSession.SPEEDS, factor -> texts.of("viewer.times", factor), speed, speed::set);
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
        ViewState frame = show.frame();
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
        int index = WatchedSession.SPEEDS.indexOf(speed.get()) + steps;
        speed.set(WatchedSession.SPEEDS.get(Math.max(0, Math.min(WatchedSession.SPEEDS.size() - 1, index))));
    }
}
