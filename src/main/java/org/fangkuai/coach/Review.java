package org.fangkuai.coach;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.replay.PlayedMove;

/** The reviews of a game's moves: all of them, or only the first ones. */
public record Review(List<MoveReview> moveReviews) {
    public static final Review NONE = new Review(List.of());

    public Review {
        moveReviews = List.copyOf(moveReviews);
    }

    /** The mean of the moves' accuracies, from 0 to 1. */
    public OptionalDouble accuracy() {
        return moveReviews.stream()
                .filter(MoveReview::isJudged)
                .mapToDouble(MoveReview::accuracy)
                .average();
    }

    public long count(Grade grade) {
        return moveReviews.stream()
                .filter(moveReview -> moveReview.grade() == grade)
                .count();
    }

    /** Returns the move numbers of the mistakes and blunders. */
    public List<Integer> mistakes() {
        return moveReviews.stream()
                .filter(moveReview -> moveReview.grade().isMistake())
                .map(moveReview -> moveReview.playedMove().number())
                .toList();
    }

    /**
     * Returns the most common fault among the mistakes and blunders, with its count. If there are none, the
     * inaccuracies are used instead.
     */
    public Optional<Map.Entry<Fault, Long>> commonestFault() {
        boolean hasMistakes = !mistakes().isEmpty();
        return moveReviews.stream()
                .filter(moveReview -> moveReview.grade().isMistake() == hasMistakes)
                .flatMap(moveReview -> moveReview.reason().stream())
                .collect(Collectors.groupingBy(Reason::fault, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue());
    }

    /**
     * Returns the share of the board that is free after a move. The space taken is the average of the stack's mean
     * height, its maximum height and its number of rows with holes.
     */
    public static double room(PlayedMove playedMove) {
        Board board = playedMove.lock().lock().board();
        int bulk = IntStream.range(0, Board.WIDTH).map(board::heightOf).sum();
        long rowsWithHoles = IntStream.range(0, board.height())
                .filter(y -> IntStream.range(0, Board.WIDTH).anyMatch(x -> board.isFree(x, y) && y < board.heightOf(x)))
                .count();
        double taken = ((double) bulk / Board.WIDTH + board.height() + (double) rowsWithHoles) / 3;
        return Math.max(0, 1 - taken / playedMove.position().rules().bounds().visibleRows());
    }
}
