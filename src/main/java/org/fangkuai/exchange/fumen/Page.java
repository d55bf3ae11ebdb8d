package org.fangkuai.exchange.fumen;

import java.util.Optional;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Well;

/**
 * A page of a fumen.
 *
 * @param well the stack before the piece locks
 */
public record Page(Well well, Optional<Placement> piece, String comment) {}
