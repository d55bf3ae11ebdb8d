package org.fangkuai.coach;

import java.math.BigDecimal;
import java.math.MathContext;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** What a move, or a habit, is expected to cost in the unit of the game's goal. */
public record Cost(double amount, Unit unit) {
    public enum Unit {
        /** Rows of garbage sent. */
        ATTACK,
        POINTS,
        PIECES,
        /** Percentage points of the risk of topping out. */
        RISK,
        /** Pieces by which a combo is shorter. */
        COMBO,
        /** Percentage points of the chance of a perfect clear. */
        CHANCE
    }

    /** An estimate deserves no more digits than these. */
    private static final MathContext TWO_DIGITS = new MathContext(2);

    public Cost dividedBy(int count) {
        return new Cost(amount / count, unit);
    }

    Cost plus(Cost other) {
        return new Cost(amount + other.amount, unit);
    }

    /** The amount with its unit, such as "2.5 attack". */
    public Message label() {
        double tenths = Math.max(1, Math.round(10 * amount)) / 10.0;
        return Message.of(
                "cost." + Names.of(unit),
                BigDecimal.valueOf(tenths).round(TWO_DIGITS).doubleValue());
    }
}
