package org.fangkuai.mode;

import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** The headings under which the chooser shows the modes, in their order. */
public enum ModeGroup {
    CLASSIC,
    SCORE,
    CLOCK,
    PRACTICE,
    FRIENDS;

    public Message heading() {
        return Message.of("chooser.group." + Names.of(this));
    }
}
