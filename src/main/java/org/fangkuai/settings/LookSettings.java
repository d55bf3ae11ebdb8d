package org.fangkuai.settings;

import java.util.List;
import java.util.Optional;
import org.fangkuai.mode.HudSpec;

/** The settings for the game's appearance. */
public final class LookSettings {
    public static final int MAX_DIMMING = 90;

    /** The theme choices. An empty value means Night, or the theme that the rules ask for. */
    public static final List<Optional<Theme>> THEMES = Setting.autoOr(Theme.class);

    public static final Setting<Optional<Theme>> THEME = Setting.automatic("look.theme", Theme.class);

    /** The path of a background picture, or an empty string for the theme's own background. */
    public static final Setting<String> BACKGROUND = Setting.text("look.background");

    public static final Setting<Integer> DIMMING = Setting.number("look.dimming", 0, MAX_DIMMING, 40);
    public static final Setting<Boolean> GRID = Setting.flag("look.grid", true);
    public static final Setting<Boolean> GHOST = Setting.flag("look.ghost", true);
    public static final Setting<Boolean> RETRO_GHOST = Setting.flag("look.retroGhost", false);
    public static final List<Setting<?>> LOOK = List.of(THEME, BACKGROUND, DIMMING, GRID, GHOST, RETRO_GHOST);

    public static final Setting<Boolean> COLOUR_BLIND = Setting.flag("access.colourBlind", false);
    public static final Setting<Boolean> HIGH_CONTRAST = Setting.flag("access.highContrast", false);
    public static final Setting<Boolean> REDUCED_MOTION = Setting.flag("access.reducedMotion", false);
    public static final List<Setting<?>> ACCESS = List.of(COLOUR_BLIND, HIGH_CONTRAST, REDUCED_MOTION);

    private LookSettings() {}

    public static Look look(Settings settings, HudSpec hud) {
        boolean ghost = hud.shows(HudSpec.Extra.GHOST)
                ? settings.get(GHOST)
                : hud.shows(HudSpec.Extra.GHOST_ON_REQUEST) && settings.get(RETRO_GHOST);
        return new Look(
                settings.get(THEME).orElse(themeOf(hud)),
                settings.get(GRID),
                ghost,
                settings.get(COLOUR_BLIND),
                settings.get(HIGH_CONTRAST),
                settings.get(REDUCED_MOTION));
    }

    private static Theme themeOf(HudSpec hud) {
        if (hud.shows(HudSpec.Extra.DOS_SCREEN)) {
            return Theme.DOS;
        }
        return hud.shows(HudSpec.Extra.CONSOLE_SCREEN) ? Theme.CONSOLE : Theme.NIGHT;
    }
}
