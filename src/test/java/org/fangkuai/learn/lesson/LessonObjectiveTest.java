package org.fangkuai.learn.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.board.Cell;
import org.fangkuai.learn.task.Task;
import org.fangkuai.learn.task.TaskAttempt;
import org.fangkuai.learn.task.Verdict;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonObjectiveTest {
    /** A picture has the moves as digits, and its rows are parted by slashes. Cells count from 0. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            place, no-holes  | SO  | .11......./11........                       | hole         | 2,0
            place, well 10   | OI  | ........11/........11/.JJJJJJJJ.            | well         | 9,0
            dig 1, gaps-open | OI  | 11......../11......../XXXX.XXXXX/X.XXXXXXXX | buried       | 1,0
            quad, no-burns   | JLI | .1......../.1......../11LLLLLLLL            | burn         |
            place, clean     | O   | 11......../11..J...../JJJJ.JJJJJ            | holeLeft     | 4,0
            place, height 1  | O   | 11......../11........                       | height       |
            place, flat 1    | O   | 11......../11........                       | step         | 2,0 2,1
            place, no-shafts | L   | .1......../.1......../.11.......            | shaft        | 0,0 0,1 0,2
            place, room S    | O   | 11......../11........                       | room         |
            quad             | OI  | 11.LLLLLL./11LLLLLLL./LLLLLLLLL./LLLLLLLLL. | notReady     | 2,3
            combo 2          | OI  | 11......../11........                       | combo        |
            back-to-back     | IT  | 1111......                                  | chainShort   |
            cancel 2         | OI  | 11......../11........                       | risen        |
            cancel 2         | O   | 11LLLLLLLL/11LLLLLLLL/LLLLL.LLLL            | notCancelled |
            spin 2           | OT  | 11......../11L......./LL...LLLL./LLL.LLLLLL | slotRows     | 9,1
            spin 2           | OT  | 11......../11......../LL...LLLLL/LLL.LLLLLL | noOverhang   | 2,2 4,2
            spin 2           | OT  | 11......../11........                       | noSlot       |
            perfect-clear    | OO  | 11......../11......../LLLLLL..../LLLLLL.... | sticksOut    |
            perfect-clear    | OOO | LLLL.11.../LLLL.11...                       | area         | 4,0 4,1
            """)
    void aWrongTryIsToldWhyAndWhere(String goal, String pieces, String picture, String reason, String cells) {
        Verdict.Failed failed = (Verdict.Failed) played(goal, pieces, picture).verdict();
        assertThat(failed.reason().key()).isEqualTo("lesson.verdict." + reason);
        assertThat(failed.cells()).isEqualTo(cells == null ? List.of() : Cell.parseAll(cells));
        assertThat(Language.ZH.say(failed.reason())).isNotEqualTo(Language.EN.say(failed.reason()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            place, no-holes        | O | 11......../11..J...../JJJJ.JJJJJ
            place, no-holes        | I | ....J...../1111JJJJJJ/JJJJ.JJJJJ
            place, well 10         | O | JJJJJJJJ11/JJJJJJJJ11/JJJJJJJJJ.
            place, flat 1, well 10 | O | 11JJJJJJJ./11JJJJJJJ.
            place, room SZ         | I | 1111......
            """)
    void whatIsNotForbiddenIsAccepted(String goal, String pieces, String picture) {
        assertThat(played(goal, pieces, picture).verdict()).isEqualTo(Verdict.SOLVED);
    }

    @Test
    void aConditionOnTheEndWaitsForTheGoal() {
        assertThat(played("place, flat 1", "OOO", "11......../11........").verdict())
                .isEqualTo(Verdict.OPEN);
    }

    @Test
    void theMoveThatLeavesTheLastPieceNoPlaceIsBlamed() {
        Verdict.Failed failed = (Verdict.Failed)
                played("place, no-holes", "OS", "11......../11........").verdict();
        assertThat(Language.EN.say(failed.reason()))
                .isEqualTo("After this O, the S cannot meet this wherever it goes: “Make no new hole.”");
        assertThat(played("place, no-holes", "IS", "1111......").verdict()).isEqualTo(Verdict.OPEN);
    }

    @Test
    void aPlainClearBreaksTheChain() {
        TaskAttempt attempt =
                played("back-to-back", "IOI", "........22/LLLLLLLL22/LLLLLLLLL1/LLLLLLLLL1/LLLLLLLLL1/LLLLLLLLL1");
        assertThat(attempt.verdict()).isEqualTo(Verdict.failed("lesson.verdict.chainBroken", "O"));
    }

    @Test
    void aFinesseFaultIsToldTheShorterWay() {
        Task task = played("place, finesse", "O", ".11......./.11.......").task();
        Verdict.Failed failed = (Verdict.Failed)
                TaskAttempt.of(task).play(task.solution().get(0), 1).verdict();
        assertThat(Language.EN.say(failed.reason()))
                .isEqualTo(
                        "This O took one press more than it needed. A shorter way: left to the wall, right, hard drop.");
    }

    @Test
    void thePromptStatesEveryCondition() {
        assertThat(Language.EN.say(
                        GoalParser.parse("place, well 10, flat 2, room SZ").prompt()))
                .isEqualTo("Place every piece. Leave no block in column 10, the well."
                        + " End with no step of more than 2 rows, apart from the well."
                        + " End with room to drop S or Z without covering an empty cell.");
    }

    private static TaskAttempt played(String goal, String pieces, String picture) {
        List<SourceLine> lines = Stream.concat(
                        Stream.of(
                                line("goal", goal), line("pieces", pieces), line("hint.en", "-"), line("hint.zh", "-")),
                        Stream.of(picture.split("/")).map(row -> line(DiagramReader.ROW, row)))
                .toList();
        Task task = DiagramReader.read(new Section(line("position", ""), lines))
                .under("modern")
                .task();
        return TaskAttempt.of(task).playAll(task.solution());
    }

    private static SourceLine line(String keyword, String value) {
        return new SourceLine("test", 1, keyword, value);
    }
}
