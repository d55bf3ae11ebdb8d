package org.fangkuai.engine;

/** Inputs that a match sends to a board. A player can never send these. */
public sealed interface RefereeInput extends Input {
    /** An opponent sends rows of garbage. */
    record Attack(int rows) implements RefereeInput {}

    /** Every opponent is out, so this board wins. */
    record Win() implements RefereeInput {}
}
