package org.fangkuai.settings;

import java.util.List;

/** The settings for playing in rooms. */
public final class OnlineSettings {
    /** The address of the server on which the player last opened a room. */
    public static final Setting<String> SERVER = Setting.text("online.server");

    static final List<Setting<?>> ALL = List.of(SERVER);

    private OnlineSettings() {}
}
