package org.fangkuai.bot.path;

import org.fangkuai.rules.Time;

/**
 * How fast a player presses the buttons.
 *
 * @param gap the time between two presses, where gravity allows it
 * @param tapsPerSecond how fast Left and Right are tapped under console timing; {@link #AUTO_SHIFT} holds the key
 *     instead
 */
public record InputSpeed(long gap, int tapsPerSecond) {
    public static final int AUTO_SHIFT = 0;
    public static final int MIN_TAPS = 10;
    public static final int MAX_TAPS = 30;
    public static final InputSpeed DEFAULT = new InputSpeed(Time.millis(60), AUTO_SHIFT);
}
