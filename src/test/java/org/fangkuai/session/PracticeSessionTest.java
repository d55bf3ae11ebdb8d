package org.fangkuai.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.fangkuai.learn.lesson.Lesson;
import org.fangkuai.learn.lesson.LessonBook;
import org.fangkuai.learn.task.Task;
import org.fangkuai.learn.task.TaskAttempt;
import org.fangkuai.learn.task.Verdict;
import org.fangkuai.mode.builtin.ScenarioMode;
import org.fangkuai.replay.PlayedMove;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PracticeSessionTest {
    private final PracticeSession session =
            new PracticeSession(ScenarioMode.freePlay("modern").gameStart(1));

    @ParameterizedTest
    @CsvSource({"false, 0", "true, 3"})
    void gravityCanBeSwitched(boolean gravity, int fallen) {
        session.setGravity(gravity);
        int top = session.view().game().piece().orElseThrow().y();
        LongStream.rangeClosed(0, 300).forEach(pulse -> session.pulse(TimeUnit.MILLISECONDS.toNanos(10 * pulse)));

        assertThat(session.view().game().piece().orElseThrow().y()).isEqualTo(top - fallen);
        assertThat(session.isMoving()).isEqualTo(gravity);
    }

    @Test
    void everyLessonsExampleIsShownToItsEndUnderEachOfItsRuleSets() {
        for (Lesson lesson : LessonBook.standard().lessons()) {
            for (String rules : lesson.ruleSets()) {
                Task task = lesson.example(rules).task();
                session.open(task.gameStart(), PracticeSession.firstPosition(task.gameStart()));
                session.demonstrate(task.solution());
                TaskAttempt shown = TaskAttempt.of(task);
                for (long millis = 0; session.isMoving() && millis < 120_000; millis += 40) {
                    session.pulse(TimeUnit.MILLISECONDS.toNanos(millis));
                    for (PlayedMove move : session.takeMove().stream().toList()) {
                        shown = shown.play(shown.position()
                                .moveTo(move.lock().piece(), move.lock().clear().spin()));
                    }
                }

                assertThat(shown.verdict())
                        .as("%s under %s", lesson.id(), rules)
                        .isEqualTo(Verdict.SOLVED);
            }
        }
    }
}
