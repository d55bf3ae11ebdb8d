package org.fangkuai.room;

import java.util.Comparator;
import java.util.List;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.ModeSpec;

/** When a round is decided, and which board comes before which. */
public enum Placing {
    /** A board that is still playing comes first. If time runs out on several, the one with more attack does. */
    LAST_STANDING {
        @Override
        Comparator<Snapshot> bestFirst() {
            return Comparator.comparing(Placing::isOut)
                    .thenComparingLong(board ->
                            isOut(board) ? -board.time() : -board.counters().attack());
        }
    },

    /** Those who reached the goal come first, by time. The others follow by how much they had left. */
    FASTEST {
        @Override
        Comparator<Snapshot> bestFirst() {
            return Comparator.<Snapshot, Boolean>comparing(board -> !hasFinished(board))
                    .thenComparingLong(board -> hasFinished(board) ? board.time() : board.remaining());
        }
    },

    HIGHEST_SCORE {
        @Override
        Comparator<Snapshot> bestFirst() {
            return Comparator.comparingLong(board -> -board.counters().score());
        }
    };

    public static Placing of(ModeSpec spec) {
        return switch (spec.ranking().order()) {
            case UNRANKED -> LAST_STANDING;
            case LOWEST_FIRST -> FASTEST;
            case HIGHEST_FIRST -> HIGHEST_SCORE;
        };
    }

    abstract Comparator<Snapshot> bestFirst();

    /** Returns each board's place, from 1. Boards that are equal share a place. */
    List<Integer> places(List<Snapshot> boards) {
        Comparator<Snapshot> order = bestFirst();
        return boards.stream()
                .map(board -> 1
                        + (int) boards.stream()
                                .filter(other -> order.compare(other, board) < 0)
                                .count())
                .toList();
    }

    /**
     * Whether the only board that is still playing has won, whatever it does next. Its inputs may arrive later than the
     * others' did, so it must have outlasted them on its own clock. In a race to a goal it may play on for its time.
     */
    boolean isWonBy(Snapshot last, List<Snapshot> over) {
        return switch (this) {
            case LAST_STANDING -> over.stream().allMatch(other -> other.time() < last.time());
            case HIGHEST_SCORE ->
                over.stream()
                        .allMatch(other ->
                                other.counters().score() < last.counters().score());
            case FASTEST -> false;
        };
    }

    /** Whether a board's place can be told while others are still playing. */
    boolean isSettled(Snapshot board) {
        return this == LAST_STANDING ? board.isOver() : hasFinished(board);
    }

    static boolean hasFinished(Snapshot board) {
        return board.outcome() == Outcome.FINISHED;
    }

    private static boolean isOut(Snapshot board) {
        return board.isOver() && !hasFinished(board);
    }
}
