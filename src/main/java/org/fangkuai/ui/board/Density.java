package org.fangkuai.ui.board;

/** How much room the cards beside a board get. All lengths are in ems. */
enum Density {
    FULL(52, 50, 13.2, 1.4),
    /** For a window in portrait, where full cards would leave the board little of the height. */
    NARROW(48, 50, 9.6, 0.5),
    /** For two boards side by side. */
    SLIM(34, 50, 5.6, 0.3),
    /** For a board beside a panel, whose only cards are the hold and the queue. */
    STUDY(40, 44, 5.6, 0.4),
    /** A board without cards. */
    BARE(22, 50, 0, 0.25);

    /** The width and height of the pane that suit a font size. */
    final double paneWidth;

    final double paneHeight;

    /** The width of a column of cards, and the space on each side of it. */
    final double column;

    final double gutter;

    Density(double paneWidth, double paneHeight, double column, double gutter) {
        this.paneWidth = paneWidth;
        this.paneHeight = paneHeight;
        this.column = column;
        this.gutter = gutter;
    }
}
