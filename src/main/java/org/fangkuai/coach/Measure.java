package org.fangkuai.coach;

import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** A figure of a whole game that a player tries to improve. */
public enum Measure {
    ACCURACY(Stat.Unit.SHARE, true),
    PPS(Stat.Unit.RATE, true),
    KPP(Stat.Unit.RATE, false),
    APM(Stat.Unit.RATE, true),
    /** Finesse faults per piece. */
    FINESSE(Stat.Unit.RATE, false),
    QUAD_RATE(Stat.Unit.SHARE, true);

    private final Stat.Unit unit;
    private final boolean higherIsBetter;

    Measure(Stat.Unit unit, boolean higherIsBetter) {
        this.unit = unit;
        this.higherIsBetter = higherIsBetter;
    }

    public Stat.Unit unit() {
        return unit;
    }

    public boolean isHigherBetter() {
        return higherIsBetter;
    }

    public Message label() {
        return Message.of("measure." + Names.of(this));
    }
}
