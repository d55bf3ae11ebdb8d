package org.fangkuai.ui.practice;

import java.util.List;
import org.fangkuai.learn.lesson.Lesson;
import org.fangkuai.learn.task.Task;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.ui.paint.Thumbnail;

/** Small pictures of lessons and puzzles. */
public final class TaskPictures {
    private TaskPictures() {}

    /** The board of a task as the player finds it. */
    public static Thumbnail.Picture question(Task task) {
        return Thumbnail.Picture.of(task.board());
    }

    /** The last move of a task's solution, on the board that the earlier moves leave. */
    public static Thumbnail.Picture answer(Task task) {
        Position position = task.position();
        List<Move> moves = task.solution();
        for (Move move : moves.subList(0, moves.size() - 1)) {
            position = position.play(move);
        }
        return Thumbnail.Picture.of(
                position.board(), moves.get(moves.size() - 1).placement(), "text");
    }

    public static Thumbnail.Picture of(Lesson lesson) {
        return answer(lesson.example(ExerciseMode.rulesOf(ExerciseMode.MODERN)).task());
    }
}
