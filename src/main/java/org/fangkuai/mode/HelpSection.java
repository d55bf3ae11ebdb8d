package org.fangkuai.mode;

import java.util.List;
import java.util.OptionalLong;
import org.fangkuai.text.Message;

/**
 * A part of the help: a heading, some pictures, and a paragraph under them.
 *
 * @param id names the section's heading, {@code help.section.ID}
 */
public record HelpSection(String id, List<Example> examples, Message note) {
    /**
     * A picture with its title, and either a number or a sentence.
     *
     * @param amount what the clear in the picture is worth
     */
    public record Example(Illustration picture, Message title, OptionalLong amount, Message text) {
        /** The title has the key {@code KEY.title}, and the sentence {@code KEY.text}. */
        public static Example of(Illustration picture, String key, Object... arguments) {
            return new Example(
                    picture, Message.of(key + ".title"), OptionalLong.empty(), Message.of(key + ".text", arguments));
        }
    }

    public HelpSection {
        examples = List.copyOf(examples);
    }

    /** The section on how a mode's goal works. */
    public static HelpSection goal(Example... examples) {
        return new HelpSection("goal", List.of(examples), Message.NONE);
    }

    public Message heading() {
        return Message.of("help.section." + id);
    }
}
