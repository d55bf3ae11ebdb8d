package org.fangkuai.ui.viewer;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.fangkuai.engine.Event;
import org.fangkuai.replay.PlayedMove;

/**
 * What the timeline shows of a game.
 *
 * @param stack how high the stack was after each move
 */
record GameCourse(long length, List<Height> stack, List<TimelineMark> marks) {

    /** {@code share} is 0 for an empty board, and 1 for a stack that reaches the top. */
    record Height(long time, double share) {}

    private static final double BOARD_HEIGHT = 20;

    static GameCourse empty(long length) {
        return new GameCourse(length, List.of(), List.of());
    }

    static GameCourse of(long length, List<PlayedMove> moves) {
        return new GameCourse(
                length,
                moves.stream().map(GameCourse::heightAfter).toList(),
                moves.stream()
                        .flatMap(move -> TimelineMark.ofClear(move).stream())
                        .toList());
    }

    GameCourse with(List<TimelineMark> more) {
        return new GameCourse(
                length, stack, Stream.concat(marks.stream(), more.stream()).toList());
    }

    /** Returns the mistake or the clear that is nearest to a moment, if there is one within reach. */
    Optional<TimelineMark> markNear(long time, long reach, boolean mistake) {
        return marks.stream()
                .filter(mark -> (mark.kind() == TimelineMark.Kind.MISTAKE) == mistake)
                .filter(mark -> Math.abs(mark.time() - time) <= reach)
                .min(Comparator.comparingLong(mark -> Math.abs(mark.time() - time)));
    }

    /** Returns the time of the next mistake, and wraps around from the last to the first. */
    OptionalLong mistakeAfter(long time) {
        long[] times = marks.stream()
                .filter(mark -> mark.kind() == TimelineMark.Kind.MISTAKE)
                .mapToLong(TimelineMark::time)
                .toArray();
        return LongStream.concat(LongStream.of(times).filter(mistake -> mistake > time), LongStream.of(times))
                .findFirst();
    }

    private static Height heightAfter(PlayedMove move) {
        Event.Locked lock = move.lock();
        return new Height(
                lock.time(), Math.min(1, (lock.filled().height() - lock.clear().lines()) / BOARD_HEIGHT));
    }
}
