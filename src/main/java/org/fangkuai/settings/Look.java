package org.fangkuai.settings;

/** How one game looks, as decided by the settings and the game's mode. */
public record Look(
        Theme theme, boolean grid, boolean ghost, boolean colourBlind, boolean highContrast, boolean reducedMotion) {
    /** Whether each piece gets a random colour. The colour-blind palette takes priority over random colours. */
    public boolean hasRandomColours() {
        return theme == Theme.CARNIVAL && !colourBlind;
    }

    public boolean shimmers() {
        return theme == Theme.CARNIVAL && !reducedMotion;
    }

    /** Whether the pieces change colour with each level. The colour-blind palette takes priority over this too. */
    public boolean hasLevelColours() {
        return theme == Theme.CONSOLE && !colourBlind;
    }

    /** Square blocks of large pixels, in place of rounded ones. */
    public boolean isPixelArt() {
        return theme == Theme.CONSOLE;
    }

    /** Flat colours inside an outline, in place of rounded blocks. */
    public boolean isFlat() {
        return theme == Theme.DOS;
    }
}
