package org.fangkuai.mode;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.text.Message;

/** Names a game briefly by some of its options, as in "Sprint 40L" or "Versus · Master · First to 2". */
public final class OptionText {
    /** Players write a goal of lines as part of the mode's name. */
    private static final String LINES_OPTION = "rows";

    private OptionText() {}

    public static Message of(Mode mode, List<Option> options, OptionValues choices) {
        Message name = mode.name();
        List<Message> details = new ArrayList<>();
        for (Option option : options) {
            String value = choices.get(option);
            boolean isNumber = Character.isDigit(value.charAt(0));
            if (isNumber && option.key().equals(LINES_OPTION)) {
                name = Message.of("category.lines", name, value);
            } else if (!option.omits(value)) {
                // A word explains itself, and a number needs the name of its option.
                details.add(
                        isNumber
                                ? Message.of("category.option", Message.of("option." + option.key()), value)
                                : Message.of("value." + value));
            }
        }
        return details.stream().reduce(name, (left, right) -> Message.of("category.and", left, right));
    }
}
