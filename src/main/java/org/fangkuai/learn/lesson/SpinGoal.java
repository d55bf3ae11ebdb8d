package org.fangkuai.learn.lesson;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.learn.task.ClearObjective;
import org.fangkuai.learn.task.Objective;
import org.fangkuai.learn.task.TaskAttempt;
import org.fangkuai.learn.task.Verdict;
import org.fangkuai.text.Message;

/** A T-spin that clears some lines. It fails as soon as only the T is left and the board has no slot for it. */
record SpinGoal(int lines) implements Objective {
    private static final List<Cell> CORNERS = Cell.parseAll("-1,-1 1,-1 -1,1 1,1");
    private static final List<Shape> SHAPES =
            Stream.of(Orientation.values()).map(Piece.T::facing).toList();
    private static final int CORNERS_OF_A_SPIN = 3;

    @Override
    public Message prompt() {
        return new ClearObjective.TSpin(lines).prompt();
    }

    @Override
    public Verdict judge(TaskAttempt attempt) {
        Verdict verdict = new ClearObjective.TSpin(lines).judge(attempt);
        return verdict instanceof Verdict.Open && attempt.piecesLeft().equals(List.of(Piece.T))
                ? beforeTheT(attempt.position().board())
                : verdict;
    }

    private Verdict beforeTheT(Board board) {
        List<Placement> places = places(board);
        List<Placement> slots =
                places.stream().filter(place -> isSlot(board, place)).toList();
        if (slots.stream().anyMatch(slot -> board.with(slot).fullRows() == lines)) {
            return Verdict.OPEN;
        }
        Optional<Placement> unfinished = slots.stream()
                .filter(slot -> slot.shape().height() == Math.max(2, lines)
                        && board.with(slot).fullRows() < lines)
                .min(Comparator.comparingInt(slot -> gapsBeside(board, slot).size()));
        if (unfinished.isPresent()) {
            return new Verdict.Failed(Message.of("lesson.verdict.slotRows"), gapsBeside(board, unfinished.get()));
        }
        return places.stream()
                .filter(place -> board.with(place).fullRows() == lines)
                .findFirst()
                .<Verdict>map(
                        place -> new Verdict.Failed(Message.of("lesson.verdict.noOverhang"), freeCorners(board, place)))
                .orElseGet(() -> Verdict.failed("lesson.verdict.noSlot", lines));
    }

    /** Returns every place in the stack where a T fits, whether or not it can get there. */
    private static List<Placement> places(Board board) {
        return Gaps.inRows(board, IntStream.range(0, board.height())).stream()
                .flatMap(centre -> SHAPES.stream().map(shape -> shape.at(centre.x(), centre.y())))
                .filter(place -> place.cells().stream().allMatch(cell -> board.isFree(cell.x(), cell.y())))
                .toList();
    }

    private static boolean isSlot(Board board, Placement place) {
        return CORNERS.size() - freeCorners(board, place).size() >= CORNERS_OF_A_SPIN;
    }

    private static List<Cell> freeCorners(Board board, Placement place) {
        return CORNERS.stream()
                .map(corner -> corner.plus(place.x(), place.y()))
                .filter(corner -> board.isFree(corner.x(), corner.y()))
                .toList();
    }

    private static List<Cell> gapsBeside(Board board, Placement slot) {
        return Gaps.inRows(
                board.with(slot), slot.cells().stream().mapToInt(Cell::y).distinct());
    }
}
