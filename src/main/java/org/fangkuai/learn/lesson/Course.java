package org.fangkuai.learn.lesson;

import java.util.List;
import org.fangkuai.text.LocalText;

/** Lessons on one subject, in the order in which they build on each other. */
public record Course(String id, LocalText title, LocalText summary, List<Lesson> lessons) {
    public Course {
        lessons = List.copyOf(lessons);
    }
}
