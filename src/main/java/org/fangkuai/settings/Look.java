package org.fangkuai.settings;

/** How one game is to look, once the settings and its mode have had their say. */
public record Look(
        Theme theme, boolean grid, boolean ghost, boolean colourBlind, boolean highContrast, boolean reducedMotion) {
    /** Whether each piece takes a random colour. Colours that were chosen to be told apart come first. */
    public boolean hasRandomColours() {
        return theme == Theme.CARNIVAL && !colourBlind;
    }

    public boolean shimmers() {
        return theme == Theme.CARNIVAL && !reducedMotion;
    }

    /** Flat colours inside an outline, in place of rounded blocks. */
    public boolean isFlat() {
        return theme == Theme.DOS;
    }
}
