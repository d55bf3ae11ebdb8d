package org.fangkuai.sound;

/**
 * A note in a phrase. Times are in steps, whose length is chosen when the phrase is played.
 *
 * @param key the MIDI note number, in which 69 is the A of 440 Hz
 */
record Note(Instrument instrument, int key, int start, int length) {
    private static final int CONCERT_A = 69;

    double frequency() {
        return 440 * Math.pow(2, (key - CONCERT_A) / 12.0);
    }

    Note moved(int keys, int steps) {
        return new Note(instrument, key + keys, start + steps, length);
    }
}
