package org.fangkuai.learn.task;

import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.board.Piece;
import org.fangkuai.position.Lock;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.LineClear;

/** The moves that have been played in a task, and the position that they lead to. */
public record TaskAttempt(Task task, List<Played> moves, Position position) {
    /** A move, what it achieved, and how many key presses it took beyond the fewest possible. */
    public record Played(Move move, Lock lock, int finesseFaults) {
        public LineClear clear() {
            return lock.clear();
        }
    }

    public TaskAttempt {
        moves = List.copyOf(moves);
    }

    public static TaskAttempt of(Task task) {
        return new TaskAttempt(task, List.of(), task.position());
    }

    public TaskAttempt play(Move move) {
        return play(move, 0);
    }

    public TaskAttempt play(Move move, int finesseFaults) {
        Played played = new Played(move, position.lock(move), finesseFaults);
        return new TaskAttempt(
                task, Stream.concat(moves.stream(), Stream.of(played)).toList(), position.play(move));
    }

    public TaskAttempt playAll(List<Move> line) {
        TaskAttempt attempt = this;
        for (Move move : line) {
            attempt = attempt.play(move);
        }
        return attempt;
    }

    public Verdict verdict() {
        return moves.isEmpty() ? Verdict.OPEN : task.objective().judge(this);
    }

    public Played last() {
        return moves.get(moves.size() - 1);
    }

    public int lines() {
        return moves.stream().mapToInt(move -> move.clear().lines()).sum();
    }

    /** The attack of all the moves, including what cancelled garbage. */
    public int attack() {
        return moves.stream()
                .mapToInt(move -> position.rules().scoring().attack(move.clear()))
                .sum();
    }

    /** The pieces that are still to be placed, the held one first. */
    public List<Piece> piecesLeft() {
        return position.known();
    }

    /** Returns an open verdict while there are pieces to place, and otherwise a failure with the given reason. */
    public Verdict unlessOutOfPieces(String key, Object... arguments) {
        return piecesLeft().isEmpty() ? Verdict.failed(key, arguments) : Verdict.OPEN;
    }
}
