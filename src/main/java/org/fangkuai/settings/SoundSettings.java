package org.fangkuai.settings;

import java.util.List;
import java.util.Optional;
import org.fangkuai.sound.Tune;
import org.fangkuai.sound.Volumes;

/** The settings for music and sound effects. */
public final class SoundSettings {
    public static final int MAX_VOLUME = 100;

    /** The tune choices. An empty value plays a different tune in each game. */
    public static final List<Optional<Tune>> TUNES = Setting.autoOr(Tune.class);

    public static final Setting<Optional<Tune>> TUNE = Setting.automatic("sound.tune", Tune.class);
    public static final Setting<Integer> MUSIC = Setting.number("sound.music", 0, MAX_VOLUME, 60);
    public static final Setting<Integer> EFFECTS = Setting.number("sound.effects", 0, MAX_VOLUME, 80);
    public static final Setting<Boolean> MUTED = Setting.flag("sound.muted", false);
    public static final List<Setting<?>> ALL = List.of(TUNE, MUSIC, EFFECTS, MUTED);

    private SoundSettings() {}

    public static Volumes volumes(Settings settings) {
        return settings.get(MUTED)
                ? Volumes.SILENT
                : new Volumes(gain(settings.get(MUSIC)), gain(settings.get(EFFECTS)));
    }

    /** Squares the setting, so that equal steps of a slider sound about equal. */
    private static double gain(int setting) {
        return Math.pow((double) setting / MAX_VOLUME, 2);
    }
}
