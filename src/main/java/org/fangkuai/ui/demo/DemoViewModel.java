package org.fangkuai.ui.demo;

import java.util.OptionalLong;
import javafx.beans.value.ObservableValue;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Mode;
import org.fangkuai.replay.Replay;
import org.fangkuai.session.DemoSession;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.ui.loop.GameLoop;
import org.fangkuai.ui.loop.PlaybackViewModel;
import org.fangkuai.ui.services.SettingsViewModel;

/** The view model of "Watch the bot". */
public final class DemoViewModel {
    private final DemoSession session;
    private final PlaybackViewModel playback;
    private final SettingsViewModel settings;

    public DemoViewModel(DemoSession session, GameLoop.Factory loops, SettingsViewModel settings) {
        this.session = session;
        this.settings = settings;
        playback = new PlaybackViewModel(session, loops);
    }

    public void start(GameSetup setup) {
        session.load(setup);
        playback.play();
    }

    /** Starts a mode with the options that the player last chose for it. */
    void start(Mode mode) {
        start(GameSettings.setup(settings.current().get(), mode, OptionalLong.empty()));
    }

    void restart() {
        start(setup().getValue());
    }

    PlaybackViewModel playback() {
        return playback;
    }

    ObservableValue<GameSetup> setup() {
        return playback.state().setupProperty();
    }

    /** Pauses, and returns the game so far. */
    Replay takeReplay() {
        playback.pause();
        return session.replay();
    }
}
