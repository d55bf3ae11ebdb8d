package org.fangkuai.learn.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fangkuai.learn.puzzle.PuzzleBook;
import org.fangkuai.learn.puzzle.PuzzleTheme;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.text.Message;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TaskSearchTest {
    /** An objective of the kind that a lesson defines: place every piece without making a hole. */
    private record NoHoles() implements Objective {
        @Override
        public Message prompt() {
            return Message.NONE;
        }

        @Override
        public Verdict judge(TaskAttempt attempt) {
            if (NaturalMoves.holes(attempt.position().board()) > 0) {
                return Verdict.failed("verbatim", "hole");
            }
            return attempt.piecesLeft().isEmpty() ? Verdict.SOLVED : Verdict.OPEN;
        }
    }

    @Test
    void aLessonsOwnObjectiveIsSearchedByItsVerdicts() {
        assertThat(finished(TaskAttempt.of(Tasks.modern(new NoHoles(), "LSZSZOT")))
                        .moves())
                .hasSize(7);
        assertThat(TaskSearch.finish(TaskAttempt.of(Tasks.modern(new NoHoles(), "SZ")), KickStyle.SRS))
                .isEmpty();
    }

    @Test
    void aPerfectClearOfTenPiecesIsFoundAfterAMoveOfThePlayersOwn() {
        Task task = Tasks.modern(new ClearObjective.PerfectClear(), "ILJOTSZTIOL");

        assertThat(finished(Tasks.played(task, "left left left drop")).moves()).hasSize(10);
    }

    @Test
    void aPerfectClearIsFoundUnderRulesThatTheSolverDoesNotKnow() {
        Task task = Tasks.under(
                ExerciseMode.setup("nes", true), new ClearObjective.PerfectClear(), "JJ", "XXXXXX....", "XXXXXX....");

        assertThat(finished(TaskAttempt.of(task)).moves()).hasSize(2);
    }

    @Test
    void aHintIsAShortestLine() {
        Task task = Tasks.modern(new ClearObjective.Lines(1), "OISZT", "XXX....XXX");

        assertThat(finished(TaskAttempt.of(task)).moves()).hasSize(1);
    }

    @Test
    void thereIsNoHintOnceTheGoalIsOutOfReach() {
        String well = "XXXX.XXXXX";
        TaskAttempt covered =
                Tasks.played(Tasks.modern(new ClearObjective.Quad(), "OI", well, well, well, well), "drop");

        assertThat(covered.verdict()).isEqualTo(Verdict.OPEN);
        assertThat(TaskSearch.finish(covered, KickStyle.SRS)).isEmpty();
    }

    /** Each theme's first puzzle of three pieces is started with several moves, and the hint is checked by brute force. */
    @ParameterizedTest
    @EnumSource
    void thereIsAHintExactlyWhenSomeLineStillWorks(PuzzleTheme theme) {
        TaskAttempt start = TaskAttempt.of(PuzzleBook.standard().puzzles().stream()
                .filter(puzzle ->
                        puzzle.theme() == theme && puzzle.task().queue().size() == 3)
                .findFirst()
                .orElseThrow()
                .task());
        MoveGenerators generators = new MoveGenerators(start.position().rules(), KickStyle.SRS);
        List<Move> firstMoves =
                new ArrayList<>(NaturalMoves.in(start.position(), generators).subList(0, 4));
        firstMoves.add(start.task().solution().get(0));
        for (Move move : firstMoves) {
            Task unsolved = new Task(
                    start.task().setup(),
                    start.task().board(),
                    start.task().queue(),
                    start.task().objective(),
                    List.of());
            TaskAttempt attempt = TaskAttempt.of(unsolved).play(move);
            if (attempt.verdict().equals(Verdict.OPEN)) {
                int lines = countSolutions(attempt, generators);
                ClearSearch.Limits all = new ClearSearch.Limits(2, Integer.MAX_VALUE, Long.MAX_VALUE);

                assertThat(ClearSearch.run(attempt, generators, all).solutions())
                        .hasSize(lines);
                assertThat(TaskSearch.finish(attempt, KickStyle.SRS)
                                .map(rest -> attempt.playAll(rest).verdict()))
                        .isEqualTo(lines == 0 ? Optional.empty() : Optional.of(Verdict.SOLVED));
            }
        }
    }

    @Test
    void theChancesAreThoseOfRandomPlay() {
        ClearSearch.Result open = searchLine("I", "....XXXXXX");
        ClearSearch.Result sealed = searchLine("O", "X.........", "..........", "..XXXXXXXX");
        ClearSearch.Result covered = searchLine("O", "XX........", "..........", "..........", "..XXXXXXXX");

        assertThat(open.chance()).isEqualTo(1.0 / 17);
        assertThat(open.dropChance()).isEqualTo(1.0 / 17);
        assertThat(sealed.solutions()).isEmpty();
        assertThat(covered.chance()).isEqualTo(1.0 / 11);
        assertThat(covered.dropChance()).isZero();
    }

    private static ClearSearch.Result searchLine(String queue, String... rows) {
        TaskAttempt attempt = TaskAttempt.of(Tasks.modern(new ClearObjective.Lines(1), queue, rows));
        return ClearSearch.run(
                attempt,
                new MoveGenerators(attempt.position().rules(), KickStyle.SRS),
                new ClearSearch.Limits(1, Integer.MAX_VALUE, Long.MAX_VALUE));
    }

    private static int countSolutions(TaskAttempt attempt, MoveGenerators generators) {
        if (!attempt.verdict().equals(Verdict.OPEN)) {
            return attempt.verdict().equals(Verdict.SOLVED) ? 1 : 0;
        }
        return generators.moves(attempt.position(), new MovementLimit.Free()).stream()
                .mapToInt(move -> countSolutions(attempt.play(move), generators))
                .sum();
    }

    private static TaskAttempt finished(TaskAttempt attempt) {
        TaskAttempt end =
                attempt.playAll(TaskSearch.finish(attempt, KickStyle.SRS).orElseThrow());
        assertThat(end.verdict()).isEqualTo(Verdict.SOLVED);
        return end;
    }
}
