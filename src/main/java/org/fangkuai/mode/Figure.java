package org.fangkuai.mode;

import java.util.OptionalDouble;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.engine.Tally;
import org.fangkuai.rules.Time;

/** A number about a game in progress. */
public enum Figure {
    SCORE(Unit.COUNT),
    LEVEL(Unit.COUNT),
    ROWS_LEFT(Unit.COUNT),
    PIECES(Unit.COUNT),
    TIME(Unit.SECONDS),
    STOPWATCH(Unit.MILLISECONDS),
    TIME_LEFT(Unit.TENTHS),
    PIECES_A_SECOND(Unit.RATE),
    KEYS_A_PIECE(Unit.RATE),
    ATTACK_A_MINUTE(Unit.RATE),
    /** The presses beyond the fewest that would have done. */
    EXTRA_PRESSES(Unit.COUNT),
    /** The share of rows that were cleared four at a time. */
    FOURS(Unit.SHARE),
    /** The rows that were not. */
    BURNS(Unit.COUNT),
    /** The score at the first change of level. */
    TRANSITION(Unit.COUNT),
    /** The pieces since the last I. */
    DROUGHT(Unit.COUNT);

    /** How a figure is written. The value of a time is in microseconds, whatever its precision. */
    public enum Unit {
        COUNT,
        SECONDS,
        TENTHS,
        MILLISECONDS,
        RATE,
        SHARE
    }

    private final Unit unit;

    Figure(Unit unit) {
        this.unit = unit;
    }

    public Unit unit() {
        return unit;
    }

    /** Empty while there is nothing to tell, such as a rate before any time has passed. */
    public OptionalDouble value(Snapshot game, Statistics statistics) {
        Tally tally = game.tally();
        double seconds = (double) game.elapsed() / Time.SECOND;
        return switch (this) {
            case SCORE -> known(tally.score());
            case LEVEL -> known(game.level());
            case ROWS_LEFT, TIME_LEFT -> known(game.goal().remaining(game));
            case PIECES -> known(tally.pieces());
            case TIME, STOPWATCH -> known(game.elapsed());
            case PIECES_A_SECOND -> ratio(tally.pieces(), seconds);
            case KEYS_A_PIECE -> ratio(statistics.pressesAtLastLock(), tally.pieces());
            case ATTACK_A_MINUTE -> ratio(tally.attack(), seconds / 60);
            case EXTRA_PRESSES -> known(statistics.fingering().faults());
            case FOURS -> ratio(statistics.clears().inFours(), tally.rows());
            case BURNS -> known(tally.rows() - statistics.clears().inFours());
            case TRANSITION ->
                statistics.transitionScore().stream().asDoubleStream().findAny();
            case DROUGHT -> known(statistics.drought());
        };
    }

    private static OptionalDouble known(long value) {
        return OptionalDouble.of((double) value);
    }

    private static OptionalDouble ratio(double part, double whole) {
        return whole > 0 ? OptionalDouble.of(part / whole) : OptionalDouble.empty();
    }
}
