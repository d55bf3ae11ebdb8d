package org.fangkuai.coach;

import java.util.List;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.position.Move;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Spin;
import org.fangkuai.text.Message;

/** Describes moves and columns in words. Columns are numbered from 1, as players count them. */
public final class MoveText {
    private MoveText() {}

    /** Describes a move, such as "hold, then the L in columns 6 to 8". */
    public static Message of(Move move) {
        Placement place = move.placement();
        String manner = move.spin() != Spin.NONE
                ? "spun"
                : place.shape().height() > place.shape().width()
                        ? "upright"
                        : place.piece() == Piece.O ? "square" : "flat";
        Message words = Message.of("place." + manner, place.piece().name(), columns(place.cells()));
        return move.hold() ? Message.of("place.afterHold", words) : words;
    }

    /** Names a line clear, such as "a T-spin double". */
    static Message of(Piece piece, LineClear clear) {
        if (clear.perfect()) {
            return Message.of("made.perfect");
        }
        int lines = Math.min(clear.lines(), 4);
        return clear.spin() == Spin.NONE
                ? Message.of("made.plain", lines)
                : Message.of("made.spin", lines, piece.name());
    }

    /** Names a piece of a line by how many moves after the first it comes, such as "the I, 2 moves later,". */
    static Message when(int index, Piece piece) {
        return Message.of("made.by", index, piece.name());
    }

    static Message columns(List<Cell> cells) {
        List<Integer> numbers =
                cells.stream().map(cell -> cell.x() + 1).distinct().sorted().toList();
        int first = numbers.get(0);
        int last = numbers.get(numbers.size() - 1);
        if (numbers.size() > 2 && last - first + 1 == numbers.size()) {
            return Message.of("place.columns", Message.of("place.range", first, last));
        }
        return numbers.size() == 1
                ? Message.of("place.column", first)
                : Message.of(
                        "place.columns",
                        Message.of(
                                "place.and",
                                numbers.subList(0, numbers.size() - 1).stream()
                                        .map(Message::verbatim)
                                        .reduce((left, right) -> Message.of("place.list", left, right))
                                        .orElseThrow(),
                                last));
    }
}
