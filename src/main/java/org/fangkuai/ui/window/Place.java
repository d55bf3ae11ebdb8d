package org.fangkuai.ui.window;

import org.fangkuai.input.Shortcut;

/** The parts of the window that have a tab beside the menus. */
enum Place {
    PLAY(Shortcut.TO_PLAY),
    LEARN(Shortcut.TO_LEARN),
    ANALYSE(Shortcut.TO_ANALYSE),
    ONLINE(Shortcut.TO_ONLINE),
    RECORDS(Shortcut.TO_RECORDS);

    final Shortcut shortcut;

    Place(Shortcut shortcut) {
        this.shortcut = shortcut;
    }
}
