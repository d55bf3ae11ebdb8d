package org.fangkuai.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.rules.SeededRandom;
import org.fangkuai.stats.Finesse;
import org.fangkuai.text.Message;

/**
 * Tasks in the order in which they are asked. One that was missed is asked again a little later.
 *
 * @param solved how many tasks have been answered correctly
 */
public record DrillQueue<T>(List<T> tasks, int solved, int missed) {
    private static final int ASKED_BETWEEN = 3;

    public DrillQueue {
        tasks = List.copyOf(tasks);
    }

    public static <T> DrillQueue<T> of(List<T> tasks) {
        return new DrillQueue<>(tasks, 0, 0);
    }

    /** Creates a finesse drill: every placement of every piece on an empty board, shuffled. */
    public static DrillQueue<Placement> ofFinesse(long seed) {
        List<Placement> places = Piece.ALL.stream()
                .flatMap(piece -> Finesse.places(piece).stream())
                .toList();
        return of(SeededRandom.of(seed, SeededRandom.Stream.PIECES).shuffled(places));
    }

    public Message score() {
        return Message.of("practice.score", solved, missed, tasks.size());
    }

    public Optional<T> task() {
        return tasks.stream().findFirst();
    }

    /** Moves on from a task that was answered correctly. */
    public DrillQueue<T> afterSuccess() {
        return new DrillQueue<>(tasks.subList(1, tasks.size()), solved + 1, missed);
    }

    /** Records a miss. The task stays current, and is asked once more later, however many times it is missed now. */
    public DrillQueue<T> afterMiss() {
        List<T> longer = new ArrayList<>(tasks);
        if (tasks.lastIndexOf(tasks.get(0)) == 0) {
            longer.add(Math.min(tasks.size(), 1 + ASKED_BETWEEN), tasks.get(0));
        }
        return new DrillQueue<>(longer, solved, missed + 1);
    }

    public DrillQueue<T> skipping() {
        return new DrillQueue<>(tasks.subList(1, tasks.size()), solved, missed);
    }
}
