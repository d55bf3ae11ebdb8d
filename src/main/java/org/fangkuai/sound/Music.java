package org.fangkuai.sound;

/**
 * What the music should be doing.
 *
 * @param take a new number starts the tune from its beginning
 * @param playing if not, it waits where it is
 */
public record Music(Tune tune, int take, int level, boolean playing) {
    public static final Music NONE = new Music(Tune.LANTERNS, 0, 0, false);

    private static final double MAX_QUICKENING = 0.5;
    private static final double HALFWAY_LEVEL = 15;

    /** Each level is a little quicker than the last, yet no level is frantic. */
    double pace() {
        return 1 + MAX_QUICKENING * level / (level + HALFWAY_LEVEL);
    }

    boolean continues(Music earlier) {
        return tune == earlier.tune && take == earlier.take;
    }
}
