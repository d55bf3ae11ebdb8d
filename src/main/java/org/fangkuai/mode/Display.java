package org.fangkuai.mode;

import java.util.List;

/**
 * What a mode shows beside the well.
 *
 * @param headlines the figures that get a card each
 * @param details the figures that are listed under the rows
 */
public record Display(List<Figure> headlines, List<Figure> details, Style style) {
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

    static Display race() {
        return competitive(
                List.of(Figure.STOPWATCH, Figure.ROWS_LEFT),
                Figure.PIECES,
                Figure.PIECES_A_SECOND,
                Figure.KEYS_A_PIECE);
    }

    static Display scoreAndLevel(Style style, Figure... details) {
        return new Display(List.of(Figure.SCORE, Figure.LEVEL), List.of(details), style);
    }

    static Display competitive(List<Figure> headlines, Figure... details) {
        return new Display(headlines, List.of(details), Style.COMPETITIVE);
    }
}
