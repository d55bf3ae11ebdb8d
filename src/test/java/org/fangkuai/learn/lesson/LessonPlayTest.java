package org.fangkuai.learn.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Placement;
import org.fangkuai.learn.task.Task;
import org.fangkuai.learn.task.TaskAttempt;
import org.fangkuai.learn.task.TaskSearch;
import org.fangkuai.learn.task.Verdict;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.text.Language;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays every example and position of the built-in lessons. */
class LessonPlayTest {
    private static final String MODERN = "modern";
    private static final int TRIES_PER_POSITION = 20;

    /** An O has only nine places, so in a position with one O a ninth of all lines succeed. */
    private static final double MAX_LUCK = 0.2;

    static Stream<String> lessons() {
        return LessonBook.standard().lessons().stream().map(Lesson::id);
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void theSolutionsCanBePlayedWithKeysUnderEveryRuleSet(String id) {
        for (String rules : lesson(id).ruleSets()) {
            for (Task task : tasks(id, rules)) {
                for (KickStyle kicks : rules.equals(MODERN) ? List.of(KickStyle.values()) : List.of(KickStyle.SRS)) {
                    KeyPlayer player = new KeyPlayer(task, kicks);
                    List<Verdict> verdicts =
                            task.solution().stream().map(player::play).toList();
                    assertThat(verdicts)
                            .as("%s %s under %s", id, task.queue(), rules)
                            .endsWith(Verdict.SOLVED)
                            .containsOnlyOnce(Verdict.SOLVED)
                            .noneMatch(Verdict.Failed.class::isInstance);
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void droppingThePiecesAsTheyComeFailsWithAReason(String id) {
        for (String rules : lesson(id).ruleSets()) {
            for (Task task : tasks(id, rules)) {
                assertThat(playOut(task, LessonPlayTest::straightDrop))
                        .as("%s %s under %s", id, task.queue(), rules)
                        .isInstanceOf(Verdict.Failed.class);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void fewRandomLinesSucceed(String id) {
        Random random = new Random(1);
        List<Task> tasks = tasks(id, MODERN);
        MoveGenerators generators = new MoveGenerators(tasks.get(0).position().rules(), KickStyle.SRS);
        Function<Position, Move> anyMove = position -> {
            List<Move> moves = generators.moves(position, new MovementLimit.Free());
            return moves.get(random.nextInt(moves.size()));
        };
        long solved = tasks.stream()
                .flatMap(task -> Stream.generate(() -> playOut(task, anyMove)).limit(TRIES_PER_POSITION))
                .filter(Verdict.SOLVED::equals)
                .count();
        assertThat((double) solved / (tasks.size() * TRIES_PER_POSITION)).isLessThan(MAX_LUCK);
    }

    /** With one preview, any first move that survives the two visible pieces must lead to the goal. */
    @ParameterizedTest
    @MethodSource("lessons")
    void noPositionDependsOnAPieceThatCannotBeSeen(String id) {
        for (String rules : lesson(id).ruleSets()) {
            for (Task task : tasks(id, rules)) {
                int visible = task.position().rules().previews() + 1;
                assertThat(task.queue()).hasSizeLessThanOrEqualTo(visible + 1);
                if (task.queue().size() > visible) {
                    MoveGenerators generators =
                            new MoveGenerators(task.position().rules(), KickStyle.SRS);
                    assertThat(survivors(TaskAttempt.of(task), generators)
                                    .filter(first -> survivors(first, generators)
                                            .findAny()
                                            .isPresent()))
                            .allMatch(first ->
                                    TaskSearch.finish(first, KickStyle.SRS).isPresent());
                }
            }
        }
    }

    private static Stream<TaskAttempt> survivors(TaskAttempt attempt, MoveGenerators generators) {
        return generators.moves(attempt.position(), new MovementLimit.Free()).stream()
                .map(attempt::play)
                .filter(next -> next.verdict() instanceof Verdict.Open);
    }

    /** Plays to a verdict, and checks that what the player would be told makes sense. */
    private static Verdict playOut(Task task, Function<Position, Move> player) {
        TaskAttempt attempt = TaskAttempt.of(task);
        Verdict verdict = attempt.verdict();
        while (verdict instanceof Verdict.Open) {
            attempt = attempt.play(player.apply(attempt.position()));
            verdict = attempt.verdict();
        }
        Board board = attempt.position().board();
        if (verdict instanceof Verdict.Failed failed) {
            assertThat(failed.cells()).allMatch(cell -> board.isFree(cell.x(), cell.y()));
            for (Language language : Language.values()) {
                assertThat(language.say(task.objective().prompt()) + language.say(failed.reason()))
                        .doesNotContain("{");
            }
        }
        return verdict;
    }

    private static Move straightDrop(Position position) {
        RuleSet rules = position.rules();
        Placement spawned =
                position.queue().get(0).at(rules.spawn().x(), rules.spawn().y());
        return Move.to(rules.bounds().landing(position.board(), spawned));
    }

    private static Lesson lesson(String id) {
        return LessonBook.standard().find(id).orElseThrow();
    }

    private static List<Task> tasks(String id, String rules) {
        Lesson lesson = lesson(id);
        return Stream.concat(Stream.of(lesson.example(rules)), lesson.exercises(rules).stream())
                .map(Exercise::task)
                .toList();
    }
}
