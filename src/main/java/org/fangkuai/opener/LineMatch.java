package org.fangkuai.opener;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fangkuai.movegen.MoveGenerators;

/**
 * How far some moves follow one line.
 *
 * @param matched how many of the line's drawn pieces were placed
 * @param end the index of the first move that is no longer part of the attempt
 */
record LineMatch(
        Opener opener, OpenerLine line, List<Attempt.BookMove> moves, int matched, int end, Attempt.Result result) {
    /** The 7-bag deals at most this many pieces between two of the same kind. */
    static final int MAX_WAIT = 12;

    /** Fewer pieces than this fit some opener by chance too often. */
    private static final int MIN_PIECES = 5;

    /** A perfect clear completes a line that the player clearly began, even if its last pieces differ from the book's. */
    static LineMatch of(Opener opener, OpenerLine line, List<PlacedPiece> placed) {
        LineMatch drawn = ofDrawnPieces(opener, line, placed);
        return drawn.isClear() && clearsPerfectly(line, placed)
                ? new LineMatch(
                        opener,
                        line,
                        allMoves(line, placed),
                        drawn.matched,
                        line.length(),
                        Attempt.Result.PERFECT_CLEAR)
                : drawn;
    }

    private static LineMatch ofDrawnPieces(Opener opener, OpenerLine line, List<PlacedPiece> placed) {
        List<BookPiece> left = new ArrayList<>(line.pieces());
        List<Attempt.BookMove> moves = new ArrayList<>();
        int index = 0;
        for (; index < placed.size() && !left.isEmpty(); index++) {
            PlacedPiece next = placed.get(index);
            Optional<BookPiece> piece = left.stream().filter(next::is).findFirst();
            if (piece.isPresent()) {
                left.remove(piece.get());
                moves.add(new Attempt.BookMove(next.move().number(), piece.get().bag()));
            } else if (hasPlaceFor(left, next) || index - moves.size() == MAX_WAIT) {
                return new LineMatch(opener, line, moves, moves.size(), index, Attempt.Result.LEFT);
            }
        }
        Attempt.Result result = left.isEmpty() ? Attempt.Result.FINISHED : Attempt.Result.INTERRUPTED;
        return new LineMatch(opener, line, moves, moves.size(), index, result);
    }

    /** Whether the player clearly built this line. */
    boolean isClear() {
        return matched >= MIN_PIECES;
    }

    /** Returns what was left of the line before the move at an index. */
    Construction before(int index, List<PlacedPiece> placed, MoveGenerators generators) {
        List<PlacedPiece> earlier = placed.subList(0, index);
        PlacedPiece next = placed.get(index);
        return new Construction(
                next.move().position().board(),
                next.rows(),
                line.pieces().stream()
                        .filter(piece -> earlier.stream().noneMatch(done -> done.is(piece)))
                        .toList(),
                generators);
    }

    /** A piece that the rest of the line does not use may go anywhere, as while the player waits for a T. */
    private static boolean hasPlaceFor(List<BookPiece> left, PlacedPiece next) {
        return left.stream()
                .anyMatch(piece -> piece.part().piece() == next.part().piece());
    }

    private static boolean clearsPerfectly(OpenerLine line, List<PlacedPiece> placed) {
        return line.endsInPerfectClear()
                && placed.size() >= line.length()
                && placed.stream().limit(line.length()).allMatch(piece -> piece.liesWithin(line.perfectClearLines()));
    }

    /** The pieces that complete a perfect clear count as the bag after the last one that the book draws. */
    private static List<Attempt.BookMove> allMoves(OpenerLine line, List<PlacedPiece> placed) {
        int finalBag = line.bags() + 1;
        return placed.stream()
                .limit(line.length())
                .map(piece -> new Attempt.BookMove(
                        piece.move().number(),
                        line.pieces().stream()
                                .filter(piece::is)
                                .mapToInt(BookPiece::bag)
                                .findFirst()
                                .orElse(finalBag)))
                .toList();
    }
}
