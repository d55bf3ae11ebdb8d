package org.fangkuai.bot;

import org.fangkuai.rules.Time;

/**
 * How a player presses.
 *
 * @param gap the time between two presses, where gravity allows it
 * @param tapsASecond how a console is shifted; {@link #AUTO_SHIFT} holds the key
 */
public record Fingers(long gap, int tapsASecond) {
    public static final int AUTO_SHIFT = 0;
    public static final int FEWEST_TAPS = 10;
    public static final int MOST_TAPS = 30;
    public static final Fingers USUAL = new Fingers(Time.millis(60), AUTO_SHIFT);
}
