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

    /** Whether a move holds is not sent, and is read as false. */
    record Suggestion(List<Move> moves, long nodes) implements TbpMessage {}

    record Play(Move move) implements TbpMessage {}

    record NewPiece(Piece piece) implements TbpMessage {}

    record Stop() implements TbpMessage {}

    record Quit() implements TbpMessage {}

    /** Of a type that is to be ignored. */
    record Unknown() implements TbpMessage {}
}
