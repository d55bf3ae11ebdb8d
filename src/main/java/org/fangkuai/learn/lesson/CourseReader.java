package org.fangkuai.learn.lesson;

import java.io.IOException;
import java.io.StringReader;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.fangkuai.coach.Fault;
import org.fangkuai.learn.puzzle.PuzzleTheme;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Lines;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.text.TextInput;

/** Reads the file of a course. The manual's page on lessons describes the format. */
final class CourseReader {
    private static final Pattern SPACES = Pattern.compile("\\h{2,}|[\\h&&[^ ]]");
    private static final Pattern SEPARATORS = Pattern.compile("[ ,，、]+");
    private static final Pattern ID = Pattern.compile("[a-z0-9-]+");
    private static final Set<String> HEADINGS = Set.of("course", "lesson", "example", "position");
    private static final int MIN_POSITIONS = 3;

    private CourseReader() {}

    /** Reads a course. An error names {@code file} and the line. */
    static Course read(String file, byte[] bytes) throws IOException {
        List<Section> sections = sections(file, bytes);
        Section head = sections.get(0);
        expect("course", head);
        head.allowOnly("title.en", "title.zh", "text.en", "text.zh");
        List<Lesson> lessons = new ArrayList<>();
        int start = 1;
        for (int end = 2; end <= sections.size(); end++) {
            if (end == sections.size() || sections.get(end).heading().keyword().equals("lesson")) {
                Lesson lesson = lesson(sections.get(start), sections.subList(start + 1, end));
                if (lessons.stream().anyMatch(other -> other.id().equals(lesson.id()))) {
                    throw sections.get(start).heading().error(Message.of("error.book.twice", lesson.id()));
                }
                lessons.add(lesson);
                start = end;
            }
        }
        return new Course(id(head), head.text("title"), head.text("text"), lessons);
    }

    private static Lesson lesson(Section head, List<Section> positions) {
        expect("lesson", head);
        head.allowOnly("title.en", "title.zh", "text.en", "text.zh", "rules", "faults", "puzzles");
        if (positions.size() <= MIN_POSITIONS) {
            throw head.heading().error(Message.of("error.lesson.tooFew", MIN_POSITIONS));
        }
        expect("example", positions.get(0));
        positions.stream().skip(1).forEach(position -> expect("position", position));
        return new Lesson(
                id(head),
                head.text("title"),
                head.text("text"),
                names(head.required("rules"), name -> Names.parse(name, ExerciseMode.RULE_SETS, Function.identity())),
                head.optional("faults")
                        .map(line -> names(line, name -> Names.parse(name, Fault.class)))
                        .orElse(List.of()),
                head.optional("puzzles").map(line -> line.parse(name -> Names.parse(name, PuzzleTheme.class))),
                positions);
    }

    private static <T> List<T> names(SourceLine line, Function<String, T> parser) {
        return line.parse(value -> SEPARATORS.splitAsStream(value).map(parser).toList());
    }

    private static String id(Section section) {
        SourceLine heading = section.heading();
        if (!ID.matcher(heading.value()).matches()) {
            throw heading.error(Message.of("error.lesson.id", Message.excerpt(heading.value())));
        }
        return heading.value();
    }

    private static void expect(String keyword, Section section) {
        SourceLine heading = section.heading();
        if (!heading.keyword().equals(keyword)) {
            throw heading.error(Message.of("error.lesson.expected", keyword, Message.excerpt(heading.keyword())));
        }
    }

    private static List<Section> sections(String file, byte[] bytes) throws IOException {
        List<Section> sections = new ArrayList<>();
        Lines lines = new Lines(new StringReader(decode(file, bytes)));
        for (Optional<String> next = lines.next(); next.isPresent(); next = lines.next()) {
            String text = SPACES.matcher(next.get()).replaceAll(" ").strip();
            if (text.isEmpty() || text.startsWith("#")) {
                continue;
            }
            SourceLine line = split(file, lines.number(), text);
            if (sections.isEmpty() || HEADINGS.contains(line.keyword())) {
                sections.add(new Section(line, new ArrayList<>()));
            } else {
                sections.get(sections.size() - 1).lines().add(line);
            }
        }
        if (sections.isEmpty()) {
            throw new BadInputException("error.lesson.missing", "course").in(file);
        }
        return sections;
    }

    private static String decode(String file, byte[] bytes) throws IOException {
        try {
            return TextInput.decode(bytes);
        } catch (BadInputException e) {
            throw e.in(file);
        }
    }

    /** A Chinese input method types full-width characters, which are read as plain ones everywhere but in texts. */
    private static SourceLine split(String file, int number, String text) {
        int space = text.indexOf(' ');
        String first = plain(space < 0 ? text : text.substring(0, space));
        String keyword = first.toLowerCase(Locale.ROOT);
        String value = space < 0 ? "" : text.substring(space + 1);
        if (space < 0 && !HEADINGS.contains(keyword) && DiagramReader.looksLikeRow(first)) {
            return new SourceLine(file, number, DiagramReader.ROW, first);
        }
        boolean isText = keyword.endsWith(".en") || keyword.endsWith(".zh");
        return new SourceLine(file, number, keyword, isText ? value : plain(value));
    }

    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC);
    }
}
