package org.fangkuai.mode;

import java.util.List;
import org.fangkuai.stats.Stat;

/**
 * What a mode shows beside the well.
 *
 * @param headlines the figures that get a card each
 * @param details the figures that are listed under the rows
 */
public record HudSpec(List<Stat> headlines, List<Stat> details, Style style) {
    /** The manner of a rule set's screen. */
    public enum Style {
        /** A ghost, and a word for a big clear. */
        PLAIN,
        /** At first the DOS theme and no ghost; and a second Esc that ends the game. */
        DOS,
        /** No ghost, and a count of each piece. */
        CONSOLE,
        /** A ghost, and a name for every clear. */
        COMPETITIVE
    }

    public static HudSpec race() {
        return competitive(List.of(Stat.STOPWATCH, Stat.LINES_LEFT), Stat.PIECES, Stat.PPS, Stat.KPP);
    }

    public static HudSpec scoreAndLevel(Style style, Stat... details) {
        return new HudSpec(List.of(Stat.SCORE, Stat.LEVEL), List.of(details), style);
    }

    public static HudSpec competitive(List<Stat> headlines, Stat... details) {
        return new HudSpec(headlines, List.of(details), Style.COMPETITIVE);
    }
}
