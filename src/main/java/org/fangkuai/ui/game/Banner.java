package org.fangkuai.ui.game;

import java.util.Optional;
import org.fangkuai.input.Action;
import org.fangkuai.input.KeyBindings;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.session.ViewState;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.KeyNames;

/**
 * The texts that are shown over the board while a game is ready or paused.
 *
 * @param keyHint names the keys that do the same as the button
 */
record Banner(Message title, Message note, Message button, Message keyHint) {

    /** Returns the banner to show, or empty while the game is running or over. */
    static Optional<Banner> of(ViewState view, KeyBindings keys, boolean escapeEnds, Message pauseNote) {
        return switch (view.status()) {
            case READY -> Optional.of(ready(view.setup(), keys));
            case PAUSED -> Optional.of(paused(keys, escapeEnds, pauseNote));
            case PLAYING, RESUMING, OVER, REPLAYING, STILL -> Optional.empty();
        };
    }

    private static Banner ready(GameSetup setup, KeyBindings keys) {
        Message summary = setup.mode().summary();
        Message note = setup.seed().isPresent()
                ? Message.of(
                        "state.withSeed", summary, Long.toString(setup.seed().getAsLong()))
                : summary;
        return new Banner(setup.mode().name(), note, Action.START.label(), press(keys, Action.START));
    }

    private static Banner paused(KeyBindings keys, boolean escapeEnds, Message note) {
        return new Banner(
                Message.of("state.paused"),
                escapeEnds ? Message.of("state.escapeEnds") : note,
                Message.of("state.resume"),
                press(keys, escapeEnds ? Action.START : Action.PAUSE));
    }

    private static Message press(KeyBindings keys, Action action) {
        return KeyNames.anyOf(keys.keysOf(action))
                .map(names -> Message.of("state.press", names))
                .orElse(Message.NONE);
    }
}
