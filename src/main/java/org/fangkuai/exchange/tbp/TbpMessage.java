package org.fangkuai.exchange.tbp;

import java.util.List;
import org.fangkuai.board.Piece;
import org.fangkuai.position.Move;

/** A line of the Tetris Bot Protocol. */
public sealed interface TbpMessage {
    record Info(String name, String version, String author) implements TbpMessage {}

    record Rules() implements TbpMessage {}

    record Ready() implements TbpMessage {}

    record Refusal(String reason) implements TbpMessage {}

    record Start(TbpPosition position) implements TbpMessage {}

    record Suggest() implements TbpMessage {}

    /** The protocol does not say whether a move uses hold, so a move that is read always has {@code hold} false. */
    record Suggestion(List<Move> moves, long nodes) implements TbpMessage {}

    record Play(Move move) implements TbpMessage {}

    record NewPiece(Piece piece) implements TbpMessage {}

    record Stop() implements TbpMessage {}

    record Quit() implements TbpMessage {}

    /** A message of an unknown type, which must be ignored. */
    record Unknown() implements TbpMessage {}
}
