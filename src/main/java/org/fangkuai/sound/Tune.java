package org.fangkuai.sound;

import java.util.function.Supplier;

/** The background music. */
public enum Tune {
    LANTERNS(112, Lanterns::score),
    FERRY(104, Ferry::score),
    SCAFFOLD(126, Scaffold::score);

    private final int beatsAMinute;
    private final Supplier<Phrase> score;

    Tune(int beatsAMinute, Supplier<Phrase> score) {
        this.beatsAMinute = beatsAMinute;
        this.score = score;
    }

    /** One tune after another, round and round. */
    public static Tune inTurn(int turn) {
        return values()[Math.floorMod(turn, values().length)];
    }

    Phrase phrase() {
        return score.get();
    }

    /** A step is half a beat. */
    double secondsAStep() {
        return 30.0 / beatsAMinute;
    }
}
