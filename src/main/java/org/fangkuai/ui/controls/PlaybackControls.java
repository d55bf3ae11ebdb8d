package org.fangkuai.ui.controls;

import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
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

    /** Space and Enter play or pause, Up and Down change the speed, and Esc leaves the screen. */
    public static void bindKeys(PlaybackViewModel model, Node screen, Runnable leave) {
        ScreenKeys.attach(
                screen,
                Map.ofEntries(
                        ScreenKeys.of("Esc", leave),
                        ScreenKeys.of("Space", model::toggle),
                        ScreenKeys.of("Enter", model::toggle),
                        ScreenKeys.of("Up", () -> model.changeSpeed(1)),
                        ScreenKeys.of("Down", () -> model.changeSpeed(-1))));
    }
}
