package org.fangkuai.ui.result;

import java.util.List;
import java.util.Optional;
import org.fangkuai.session.result.Pace;
import org.fangkuai.text.Message;

/**
 * What the pace chart shows: the pieces per second in equal parts of the game's time.
 *
 * @param other the same for the game that it is compared with, which has fewer values if that game ended sooner
 * @param otherName empty if there is no such game
 */
record PaceLines(List<Double> own, List<Double> other, Optional<Message> otherName) {
    static final PaceLines NONE = new PaceLines(List.of(), List.of(), Optional.empty());

    /** With fewer pieces there is no line to draw. */
    static final int MIN_PIECES = 9;

    private static final int PIECES_PER_PART = 3;
    private static final int MAX_PARTS = 12;

    static PaceLines of(Pace own) {
        return new PaceLines(own.rates(own.length(), parts(own)), List.of(), Optional.empty());
    }

    static PaceLines of(Pace own, Pace other, Message otherName) {
        List<Double> rates = other.rates(own.length(), parts(own));
        return rates.size() < 2 ? of(own) : new PaceLines(of(own).own, rates, Optional.of(otherName));
    }

    private static int parts(Pace pace) {
        return Math.min(MAX_PARTS, pace.locks().size() / PIECES_PER_PART);
    }
}
