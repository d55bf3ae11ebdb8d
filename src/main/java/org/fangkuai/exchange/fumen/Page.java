package org.fangkuai.exchange.fumen;

import java.util.Optional;
import org.fangkuai.board.Board;
import org.fangkuai.board.Placement;

/**
 * A page of a fumen.
 *
 * @param board the stack before the piece locks
 */
public record Page(Board board, Optional<Placement> piece, String comment) {}
