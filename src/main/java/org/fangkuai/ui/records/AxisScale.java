package org.fangkuai.ui.records;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import org.fangkuai.rules.Time;
import org.fangkuai.stats.Stat;
import org.fangkuai.ui.i18n.Formats;

/** The range of a chart's axis, with ticks at round values that are far enough apart to have different labels. */
record AxisScale(double lower, double upper, double step) {

    private static final int STEPS = 4;
    private static final double SLACK = 1e-9;

    /** The round steps of a time, in seconds. */
    private static final List<Double> TIME_STEPS = List.of(
            0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0, 3600.0, 21_600.0);

    /** Returns a scale that holds all values from the lowest to the highest. A share is always shown from 0 to 100%. */
    static AxisScale of(double lowest, double highest, Stat.Unit unit) {
        if (unit == Stat.Unit.SHARE) {
            return new AxisScale(0, 1, 1.0 / STEPS);
        }

        double step = roundStep((highest - lowest) / STEPS, unit);
        double first = Math.floor(lowest / step + SLACK);
        double last = Math.ceil(highest / step - SLACK);
        int margin = last > first ? 0 : 1;
        return new AxisScale(Math.max(0, first - margin) * step, (last + margin) * step, step);
    }

    /** A time shows its tenths only if the ticks differ in them. */
    String label(double tick, Stat.Unit unit) {
        Stat.Unit shown = !isTime(unit) ? unit : step < Time.SECOND ? Stat.Unit.TENTHS : Stat.Unit.SECONDS;
        return Formats.stat(shown, OptionalDouble.of(Math.round(tick / step) * step));
    }

    private static double roundStep(double least, Stat.Unit unit) {
        DoubleStream steps = isTime(unit)
                ? TIME_STEPS.stream().mapToDouble(seconds -> Math.rint(seconds * Time.SECOND))
                : DoubleStream.iterate(unit == Stat.Unit.RATE ? 0.01 : 1, power -> 10 * power)
                        .flatMap(power -> DoubleStream.of(power, 2 * power, 5 * power));
        return steps.filter(step -> step >= least).findFirst().orElse(least);
    }

    private static boolean isTime(Stat.Unit unit) {
        return unit == Stat.Unit.SECONDS || unit == Stat.Unit.TENTHS || unit == Stat.Unit.MILLISECONDS;
    }
}
