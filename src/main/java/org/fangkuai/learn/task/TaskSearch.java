package org.fangkuai.learn.task;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.rules.KickStyle;

/** Finds a way to finish a task from the middle of an attempt. It belongs to one thread. */
public final class TaskSearch {
    private static final MovementLimit FREE = new MovementLimit.Free();

    /** About a second of searching, which is as long as a player will wait for a hint. */
    private static final int MAX_POSITIONS = 200_000;

    private final MoveGenerators generators;
    private int positions;

    private TaskSearch(Task task, KickStyle kicks) {
        generators = new MoveGenerators(task.position().rules(), kicks);
    }

    /**
     * Returns the moves that finish an open attempt, or empty if none were found. They are the rest of the task's own
     * solution for as long as the player has followed it.
     */
    public static Optional<List<Move>> finish(TaskAttempt attempt, KickStyle kicks) {
        return restOfSolution(attempt).or(() -> new TaskSearch(attempt.task(), kicks).search(attempt));
    }

    private static Optional<List<Move>> restOfSolution(TaskAttempt attempt) {
        List<Move> solution = attempt.task().solution();
        int played = attempt.moves().size();
        boolean followed = played < solution.size()
                && IntStream.range(0, played)
                        .allMatch(index -> solution.get(index)
                                        .covers(attempt.moves()
                                                .get(index)
                                                .move()
                                                .placement())
                                && solution.get(index).spin()
                                        == attempt.moves().get(index).move().spin());
        return followed ? Optional.of(solution.subList(played, solution.size())) : Optional.empty();
    }

    private Optional<List<Move>> search(TaskAttempt attempt) {
        for (Move move : generators.moves(attempt.position(), FREE)) {
            if (positions++ > MAX_POSITIONS) {
                break;
            }
            TaskAttempt next = attempt.play(move);
            Verdict verdict = next.verdict();
            Optional<List<Move>> rest = verdict instanceof Verdict.Open
                    ? search(next)
                    : Optional.of(List.<Move>of()).filter(none -> verdict instanceof Verdict.Solved);
            if (rest.isPresent()) {
                return Optional.of(
                        Stream.concat(Stream.of(move), rest.get().stream()).toList());
            }
        }
        return Optional.empty();
    }
}
