package org.fangkuai.input;

import org.fangkuai.text.Message;

/** Something to which the player can bind keys. */
public sealed interface Bindable permits Action, Shortcut {
    Message label();
}
