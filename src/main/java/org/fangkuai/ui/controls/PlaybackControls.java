package org.fangkuai.ui.controls;

import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import org.fangkuai.input.Shortcut;
import org.fangkuai.session.WatchedSession;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.input.ScreenKeys;
import org.fangkuai.ui.loop.PlaybackViewModel;

/** Connects the playback controls and keys of a watched game to its view model. */
public final class PlaybackControls {
    private PlaybackControls() {}

    public static void bind(PlaybackViewModel model, Texts texts, IconButton play, ComboBox<Double> speeds) {
        model.playing().subscribe(on -> play.showPlaying(texts, on));
        play.setOnAction(event -> model.toggle());
        Pickers.fill(
                speeds,
                WatchedSession.SPEEDS,
                factor -> texts.of("viewer.times", factor),
                model.speed(),
                model.speed()::set);
    }

    /** Binds the keys that play, pause and change the speed, and Esc, which leaves the screen. */
    public static void bindKeys(PlaybackViewModel model, ScreenKeys keys, Node screen, Runnable leave) {
        ScreenKeys.onEscape(screen, leave);
        keys.attach(
                screen,
                Shortcut.Screen.REPLAY,
                Map.ofEntries(
                        ScreenKeys.of(Shortcut.REPLAY_PLAY, model::toggle),
                        ScreenKeys.of(Shortcut.FASTER, () -> model.changeSpeed(1)),
                        ScreenKeys.of(Shortcut.SLOWER, () -> model.changeSpeed(-1))));
    }
}
