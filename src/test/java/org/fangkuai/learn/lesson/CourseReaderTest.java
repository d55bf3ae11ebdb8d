package org.fangkuai.learn.lesson;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Cell;
import org.fangkuai.coach.Fault;
import org.fangkuai.learn.task.Task;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Language;
import org.fangkuai.text.LocalText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CourseReaderTest {
    private static final String POSITION = """
            pieces OI
            hold on
            goal lines 1, no-holes
            hint.en Hold the O.
            hint.zh 暂存 O。
            JJJ1111LLL
            """;
    private static final String COURSE = """
            course basics
            title.en Basics
            title.zh 基础
            text.en The start.
            text.zh 从这里开始。
            # A comment
            lesson rows
            rules modern nes
            faults covers, missesLines
            title.en Rows
            title.zh 行
            text.en Fill a row.
            text.en It clears.
            text.zh 填满一行，
            text.zh 它就会消除。
            example
            """ + POSITION + ("position\n" + POSITION).repeat(3);

    @Test
    void readsALesson() throws IOException {
        Lesson lesson = read(COURSE).lessons().get(0);
        assertThat(lesson.text()).isEqualTo(new LocalText("Fill a row. It clears.", "填满一行，它就会消除。"));
        assertThat(lesson.faults()).containsExactly(Fault.COVERS, Fault.MISSES_LINES);
        assertThat(lesson.exercises("modern")).hasSize(lesson.exerciseCount()).hasSize(3);
        Task task = lesson.example("modern").task();
        assertThat(BoardText.formatWithPieces(task.board())).containsExactly("JJJ....LLL");
        assertThat(task.solution()).singleElement().satisfies(move -> {
            assertThat(move.hold()).isTrue();
            assertThat(move.placement().cells()).isEqualTo(Cell.parseAll("3,0 4,0 5,0 6,0"));
        });
    }

    @Test
    void readsAFileAsEditorsAndInputMethodsWriteIt() throws IOException {
        String typed = "\uFEFF"
                + COURSE.replace("pieces OI", "\tPieces\u3000ｏｉ ")
                        .replace("lines 1, no-holes", "lines １，no-holes")
                        .replace("JJJ1111LLL", "  jjj１１１１lll")
                        .replace("\n", "\r\n");
        assertThat(read(typed).lessons().get(0).example("modern"))
                .isEqualTo(read(COURSE).lessons().get(0).example("modern"));
        assertThat(CourseReader.read("basics.txt", COURSE.getBytes(UTF_16))).isEqualTo(read(COURSE));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            course basics    | lesson basics | 1  | expected "course"
            lesson rows      | lesson Rows!  | 7  | expected an id
            rules modern nes | rules new     | 8  | new
            faults covers    | faults cover  | 9  | cover
            title.en Rows    | titel.en Rows | 10 | titel.en
            title.zh 行       | #             | 7  | title.zh
            example          | position      | 16 | expected "example"
            pieces OI        | pieces OQ     | 17 | Q
            hold on          | pieces T      | 18 | given twice
            lines 1          | lines         | 19 | needs a number
            no-holes         | no-holes well | 19 | expected a comma
            no-holes         | room          | 19 | letters of some pieces
            JJJ1111LLL       | JJJ1111LL     | 22 | a row of ten
            JJJ1111LLL       | JJJ111.LLL    | 16 | the digit 1 four times
            JJJ1111LLL       | JJJIIIILLL    | 16 | a row that is full
            pieces OI        | pieces OT     | 16 | no piece can make move 1
            """)
    void anErrorNamesTheFileAndTheLine(String right, String wrong, int line, String reason) {
        BadInputException error = catchThrowableOfType(
                BadInputException.class,
                () -> read(COURSE.replaceFirst(right, wrong)).lessons().get(0).example("modern"));
        assertThat(Language.EN.say(error.reason()))
                .startsWith("basics.txt, line " + line + ": ")
                .contains(reason);
    }

    @Test
    void refusesARepeatedIdAndALessonWithTooFewPositions() {
        String lesson = COURSE.substring(COURSE.indexOf("lesson rows"));
        assertThat(errorIn(COURSE + lesson)).isEqualTo("basics.txt, line 44: the id rows is already taken");
        assertThat(errorIn(COURSE.substring(0, COURSE.lastIndexOf("position"))))
                .contains("line 7", "at least 3 positions");
    }

    private static String errorIn(String text) {
        return Language.EN.say(
                catchThrowableOfType(BadInputException.class, () -> read(text)).reason());
    }

    private static Course read(String text) throws IOException {
        return CourseReader.read("basics.txt", text.getBytes(UTF_8));
    }
}
