package org.fangkuai.engine;

/** What the referee of a match tells a board. A player can never send these. */
public sealed interface RefereeInput extends Input {
    /** An opponent sends rows of garbage. */
    record Attack(int rows) implements RefereeInput {}

    /** Every opponent is out. */
    record Win() implements RefereeInput {}
}
