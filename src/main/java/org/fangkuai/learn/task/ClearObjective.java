package org.fangkuai.learn.task;

import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.position.Position;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Spin;
import org.fangkuai.text.Message;

/** The objectives that ask for line clears. Lessons and puzzles share them. */
public sealed interface ClearObjective extends Objective {
    /** Clear some lines, in any number of moves. */
    record Lines(int lines) implements ClearObjective {
        @Override
        public Message prompt() {
            return Message.of("objective.lines", lines);
        }

        @Override
        public Verdict judge(TaskAttempt attempt) {
            int cleared = attempt.lines();
            return cleared >= lines ? Verdict.SOLVED : attempt.unlessOutOfPieces("verdict.lines", cleared, lines);
        }
    }

    record Quad() implements ClearObjective {
        static final int LINES = 4;

        @Override
        public Message prompt() {
            return Message.of("objective.quad");
        }

        @Override
        public Verdict judge(TaskAttempt attempt) {
            if (attempt.moves().stream().anyMatch(move -> move.clear().lines() == LINES)) {
                return Verdict.SOLVED;
            }
            return hasUsedTheLast(Piece.I, attempt)
                    ? Verdict.failed("verdict.shortQuad", attempt.last().clear().lines())
                    : attempt.unlessOutOfPieces("verdict.noQuad");
        }
    }

    /** A full T-spin that clears exactly this many lines. The queue must have a T. */
    record TSpin(int lines) implements ClearObjective {
        @Override
        public Message prompt() {
            return Message.of("objective.spin", lines);
        }

        @Override
        public Verdict judge(TaskAttempt attempt) {
            if (attempt.moves().stream()
                    .anyMatch(move ->
                            move.clear().spin() == Spin.FULL && move.clear().lines() == lines)) {
                return Verdict.SOLVED;
            }
            if (attempt.piecesLeft().contains(Piece.T)) {
                return Verdict.OPEN;
            }
            LineClear clear = attempt.last().clear();
            return switch (clear.spin()) {
                case NONE -> Verdict.failed("verdict.noSpin");
                case MINI -> Verdict.failed("verdict.miniSpin");
                case FULL -> Verdict.failed("verdict.spinLines", clear.lines(), lines);
            };
        }
    }

    record PerfectClear() implements ClearObjective {
        @Override
        public Message prompt() {
            return Message.of("objective.perfectClear");
        }

        @Override
        public Verdict judge(TaskAttempt attempt) {
            Board board = attempt.position().board();
            return board.height() == 0
                    ? Verdict.SOLVED
                    : attempt.unlessOutOfPieces(
                            "verdict.cellsLeft", board.cells().size());
        }
    }

    /** Clear some of the rows that hold garbage. */
    record Dig(int rows) implements ClearObjective {
        @Override
        public Message prompt() {
            return Message.of("objective.dig", rows);
        }

        @Override
        public Verdict judge(TaskAttempt attempt) {
            int dug = attempt.task().board().garbageRows()
                    - attempt.position().board().garbageRows();
            return dug >= rows ? Verdict.SOLVED : attempt.unlessOutOfPieces("verdict.dig", dug, rows);
        }
    }

    /** Clear lines with some consecutive pieces. */
    record Combo(int clears) implements ClearObjective {
        @Override
        public Message prompt() {
            return Message.of("objective.combo", clears);
        }

        @Override
        public Verdict judge(TaskAttempt attempt) {
            int running = attempt.position().comboState().clears();
            if (running >= clears) {
                return Verdict.SOLVED;
            }
            return running + attempt.piecesLeft().size() < clears
                    ? Verdict.failed("verdict.combo", clears)
                    : Verdict.OPEN;
        }
    }

    /**
     * Make room for garbage that waits to rise, so that it cannot push the stack over the top. Line clears lower the
     * stack and their attack cancels garbage. What is left rises at the first lock that clears nothing.
     *
     * @param incoming no more rows than the rules let rise at once
     */
    record Survive(@Override int incoming) implements ClearObjective {
        @Override
        public Message prompt() {
            return Message.of("objective.survive", incoming);
        }

        @Override
        public Verdict judge(TaskAttempt attempt) {
            Position position = attempt.position();
            int waiting = waitingAfter(attempt.attack());
            int excess = position.board().height()
                    + waiting
                    - position.rules().bounds().visibleRows();
            if (excess <= 0) {
                return Verdict.SOLVED;
            }
            return attempt.last().clear().lines() == 0
                    ? Verdict.failed("verdict.garbageRose", waiting)
                    : attempt.unlessOutOfPieces("verdict.noRoom", excess);
        }

        int waitingAfter(int attack) {
            return Math.max(0, incoming - attack);
        }
    }

    private static boolean hasUsedTheLast(Piece piece, TaskAttempt attempt) {
        return attempt.last().move().placement().piece() == piece
                && !attempt.piecesLeft().contains(piece);
    }
}
