package org.fangkuai.ui.modes;

import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.OptionText;
import org.fangkuai.text.Message;

/** Names a game briefly, as in "Sprint 40L" or "Versus · Master · First to 2". */
final class ModeTitle {
    private ModeTitle() {}

    static Message of(GameSetup game) {
        Mode mode = game.mode();
        return mode.title(game.choices())
                .orElseGet(() -> OptionText.of(mode, mode.mainOptions(game.choices()), game.choices()));
    }
}
