package org.fangkuai.sound;

import java.util.function.Supplier;

/** The background music. */
public enum Tune {
    LANTERNS(112, Lanterns::score),
    FERRY(104, Ferry::score),
    SCAFFOLD(126, Scaffold::score);

    private final int beatsPerMinute;
    private final Supplier<Phrase> score;

    Tune(int beatsPerMinute, Supplier<Phrase> score) {
        this.beatsPerMinute = beatsPerMinute;
        this.score = score;
    }

    /** Returns the tune for a running number, cycling through all the tunes. */
    public static Tune cycling(int number) {
        return values()[Math.floorMod(number, values().length)];
    }

    Phrase phrase() {
        return score.get();
    }

    /** A step is half a beat. */
    double secondsPerStep() {
        return 30.0 / beatsPerMinute;
    }
}
