package org.fangkuai.sound;

/**
 * What the music should be doing.
 *
 * @param take a counter; changing it restarts the tune from the beginning
 * @param playing false pauses the tune where it is
 */
public record Music(Tune tune, int take, int level, boolean playing) {
    public static final Music NONE = new Music(Tune.LANTERNS, 0, 0, false);

    private static final double MAX_SPEED_UP = 0.5;
    private static final double HALFWAY_LEVEL = 15;

    /** Returns the tempo factor. It rises a little with each level, but stays below 1.5. */
    double pace() {
        return 1 + MAX_SPEED_UP * level / (level + HALFWAY_LEVEL);
    }

    boolean continues(Music earlier) {
        return tune == earlier.tune && take == earlier.take;
    }
}
