package org.fangkuai.learn.lesson;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.fangkuai.coach.Fault;

/** All courses, in the order in which a newcomer should take them. */
public record LessonBook(List<Course> courses) {
    static final List<String> FILES =
            List.of("first-steps.txt", "stacking.txt", "digging.txt", "t-spins.txt", "perfect-clears.txt");

    public LessonBook {
        courses = List.copyOf(courses);
    }

    /** The built-in courses, which are read when they are first asked for. */
    public static LessonBook standard() {
        return Standard.BOOK;
    }

    public List<Lesson> lessons() {
        return courses.stream().flatMap(course -> course.lessons().stream()).toList();
    }

    public Optional<Lesson> find(String id) {
        return lessons().stream().filter(lesson -> lesson.id().equals(id)).findFirst();
    }

    /** Returns the lesson that teaches the player to avoid a fault. */
    public Optional<Lesson> teaching(Fault fault) {
        return lessons().stream()
                .filter(lesson -> lesson.faults().contains(fault))
                .findFirst();
    }

    private static final class Standard {
        static final LessonBook BOOK =
                new LessonBook(FILES.stream().map(Standard::read).toList());

        private static Course read(String file) {
            try (InputStream in = requireNonNull(LessonBook.class.getResourceAsStream(file))) {
                return CourseReader.read(file, in.readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
