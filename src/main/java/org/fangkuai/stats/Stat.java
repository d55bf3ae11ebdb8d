package org.fangkuai.stats;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.fangkuai.engine.Counters;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.rules.Time;
import org.fangkuai.text.Names;

/** A statistic of a game in progress. */
public enum Stat {
    SCORE(Unit.COUNT),
    LEVEL(Unit.COUNT),
    LINES_LEFT(Unit.COUNT),
    PIECES(Unit.COUNT),
    TIME(Unit.SECONDS),
    STOPWATCH(Unit.MILLISECONDS),
    TIME_LEFT(Unit.TENTHS),
    PPS(Unit.RATE),
    KPP(Unit.RATE),
    APM(Unit.RATE),
    /** The garbage rows that reached an opponent. */
    SENT(Unit.COUNT),
    /** The presses beyond the minimum needed for each placement. */
    FINESSE_FAULTS(Unit.COUNT),
    /** The share of cleared lines that were part of a quad. */
    QUAD_RATE(Unit.SHARE),
    /** The cleared lines that were not part of a quad. */
    BURNS(Unit.COUNT),
    /** The score at the first change of level. */
    TRANSITION(Unit.COUNT),
    /** The pieces since the last I. */
    DROUGHT(Unit.COUNT),
    /** The most pieces in a row without an I. */
    LONGEST_DROUGHT(Unit.COUNT),
    /** The longest combo: the most consecutive line clears after the first one. */
    MAX_COMBO(Unit.COUNT),
    PERFECT_CLEARS(Unit.COUNT);

    /** How a statistic is displayed. The value of a time is always in microseconds, whatever precision is shown. */
    public enum Unit {
        COUNT,
        SECONDS,
        TENTHS,
        MILLISECONDS,
        RATE,
        SHARE
    }

    private final Unit unit;

    Stat(Unit unit) {
        this.unit = unit;
    }

    public Unit unit() {
        return unit;
    }

    /** Returns the statistic that is stored under a name, unless only a newer version knows it. */
    public static Optional<Stat> named(String name) {
        return Stream.of(values()).filter(stat -> Names.of(stat).equals(name)).findFirst();
    }

    /** The statistic that sums this one up for a whole game, if players keep a record of it beside their result. */
    public Optional<Stat> overAGame() {
        return switch (this) {
            case QUAD_RATE, TRANSITION, APM, LONGEST_DROUGHT -> Optional.of(this);
            case DROUGHT -> Optional.of(LONGEST_DROUGHT);
            default -> Optional.empty();
        };
    }

    /** Converts a value to the whole number that the history stores. A rate is stored in hundredths. */
    public long toResult(double value) {
        return Math.round(value * resultScale());
    }

    public OptionalDouble ofResult(OptionalLong result) {
        return result.stream().mapToDouble(stored -> stored / resultScale()).findAny();
    }

    /** Returns the value, or empty if there is none yet, such as a rate before any time has passed. */
    public OptionalDouble value(Snapshot game, Statistics statistics) {
        Counters counters = game.counters();
        double seconds = (double) game.elapsed() / Time.SECOND;
        return switch (this) {
            case SCORE -> known(counters.score());
            case LEVEL -> known(game.level());
            case LINES_LEFT, TIME_LEFT -> known(game.goal().remaining(game));
            case PIECES -> known(counters.pieces());
            case TIME, STOPWATCH -> known(game.elapsed());
            case PPS -> ratio(counters.pieces(), seconds);
            case KPP -> ratio(statistics.pressesAtLastLock(), counters.pieces());
            case APM -> ratio(counters.attack(), seconds / 60);
            case SENT -> known(statistics.sent());
            case FINESSE_FAULTS -> known(statistics.finesse().faults());
            case QUAD_RATE -> ratio(statistics.clears().inQuads(), counters.lines());
            case BURNS -> known(counters.lines() - statistics.clears().inQuads());
            case TRANSITION ->
                statistics.transitionScore().stream().asDoubleStream().findAny();
            case DROUGHT -> known(statistics.drought());
            case LONGEST_DROUGHT -> known(statistics.longestDrought());

            case PERFECT_CLEARS -> known(statistics.clears().perfect());
            case MAX_COMBO -> known(statistics.clears().maxCombo());
        };
    }

    private double resultScale() {
        return unit == Unit.RATE ? 100 : 1;
    }

    private static OptionalDouble known(long value) {
        return OptionalDouble.of((double) value);
    }

    private static OptionalDouble ratio(double part, double whole) {
        return whole > 0 ? OptionalDouble.of(part / whole) : OptionalDouble.empty();
    }
}
