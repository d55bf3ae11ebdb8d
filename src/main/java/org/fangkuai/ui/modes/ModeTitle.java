package org.fangkuai.ui.modes;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Option;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Formats;

/** Names a game briefly, as in "Sprint 40L" or "Versus · Master · First to 2". */
final class ModeTitle {
    /** Players write a goal of lines as part of the mode's name. */
    private static final String LINES_OPTION = "rows";

    private ModeTitle() {}

    static Message of(GameSetup game) {
        Message name = game.mode().name();
        List<Message> details = new ArrayList<>();
        for (Option option : game.mode().mainOptions(game.choices())) {
            String value = game.choices().get(option);
            boolean isNumber = Character.isDigit(value.charAt(0));
            if (isNumber && option.key().equals(LINES_OPTION)) {
                name = Message.of("category.lines", name, value);
            } else if (!option.omits(value)) {
                // A word explains itself, and a number needs the name of its option.
                details.add(
                        isNumber
                                ? Message.of("category.option", Message.of("option." + option.key()), value)
                                : Formats.value(value));
            }
        }
        for (Message detail : details) {
            name = Message.of("category.and", name, detail);
        }
        return game.mode().title(game.choices()).orElse(name);
    }
}
