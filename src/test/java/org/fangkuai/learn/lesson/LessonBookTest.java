package org.fangkuai.learn.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fangkuai.board.BoardText;
import org.fangkuai.coach.Fault;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.text.Language;
import org.fangkuai.text.LocalText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LessonBookTest {
    private static final LessonBook BOOK = LessonBook.standard();
    private static final String MODERN = "modern";

    /** Progress is stored under these ids, so a lesson may be added but none may be renamed. */
    @Test
    void idsAreUniqueAndStay() {
        String released = """
                        fill-a-row rotate holes several-lines next-piece tuck stay-low stay-flat room-for-s-and-z deep-gaps
                        towers the-well quad burn hold finesse finesse-rotation garbage keep-the-gap-open uncover
                        the-next-gap clean-garbage repair cancel first-t-spin overhang fill-the-rows save-the-t
                        build-a-slot t-spin-triple back-to-back combo four-wide empty-the-board count-the-cells
                        areas-of-four clear-on-the-way choose-the-order four-lines
                        """;
        assertThat(BOOK.lessons())
                .extracting(Lesson::id)
                .doesNotHaveDuplicates()
                .contains(released.split("\\s+"));
        assertThat(BOOK.courses())
                .extracting(Course::id)
                .containsExactly("first-steps", "stacking", "digging", "t-spins", "perfect-clears");
    }

    @Test
    void findsALessonByItsId() {
        assertThat(BOOK.find("the-well").map(lesson -> lesson.title().in(Language.ZH)))
                .contains("别堵住井");
        assertThat(BOOK.find("the well")).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void everyFaultHasOneLesson(Fault fault) {
        assertThat(BOOK.lessons())
                .filteredOn(lesson -> lesson.faults().contains(fault))
                .containsExactly(BOOK.teaching(fault).orElseThrow());
    }

    @Test
    void everyCourseHasSixLessonsForTheModernRules() {
        assertThat(BOOK.courses())
                .allSatisfy(course -> assertThat(course.lessons()).hasSizeGreaterThanOrEqualTo(6));
        assertThat(BOOK.lessons())
                .allSatisfy(lesson -> assertThat(lesson.ruleSets()).contains(MODERN));
    }

    @Test
    void theFirstTwoCoursesServeEveryRuleSet() {
        assertThat(BOOK.courses().stream().limit(2).flatMap(course -> course.lessons().stream()))
                .filteredOn(lesson -> !lesson.ruleSets().containsAll(ExerciseMode.RULE_SETS))
                .extracting(Lesson::id)
                .containsExactly("hold", "finesse", "finesse-rotation");
    }

    @Test
    void noBoardIsUsedTwiceOrMirrored() {
        assertThat(diagrams().map(diagram -> {
                    List<String> rows = BoardText.format(diagram.board());
                    return Set.copyOf(List.of(
                            rows,
                            rows.stream()
                                    .map(row -> new StringBuilder(row).reverse().toString())
                                    .toList()));
                }))
                .doesNotHaveDuplicates();
    }

    @Test
    void examplesAreLowEnoughToBePictures() {
        assertThat(BOOK.lessons())
                .allSatisfy(lesson -> assertThat(
                                lesson.example(MODERN).task().board().height())
                        .isLessThanOrEqualTo(8));
    }

    @Test
    void everyTextIsInItsLanguage() {
        Stream<LocalText> texts = Stream.of(
                        BOOK.courses().stream().flatMap(course -> Stream.of(course.title(), course.summary())),
                        BOOK.lessons().stream().map(Lesson::text),
                        diagrams().map(Diagram::hint))
                .flatMap(Function.identity());
        assertThat(texts).allSatisfy(text -> {
            assertThat(text.in(Language.EN)).doesNotContainPattern("\\p{IsHan}");
            assertThat(text.in(Language.ZH)).containsPattern("\\p{IsHan}");
        });
    }

    @Test
    void aHintNamesTheSameColumnsInBothLanguages() {
        assertThat(diagrams().map(Diagram::hint))
                .allSatisfy(hint ->
                        assertThat(numbers(hint.chinese())).as(hint.english()).isEqualTo(numbers(hint.english())));
    }

    private static Set<String> numbers(String text) {
        return Pattern.compile("(?<!B)\\d+")
                .matcher(text)
                .results()
                .map(match -> match.group())
                .collect(Collectors.toSet());
    }

    private static Stream<Diagram> diagrams() {
        return BOOK.lessons().stream()
                .flatMap(lesson -> lesson.positions().stream())
                .map(DiagramReader::read);
    }
}
