package org.fangkuai.sound;

/**
 * The instruments' sounds. Each has a few overtones that fade faster than its fundamental, and a smooth start and end
 * so that it does not click.
 */
enum Instrument {
    FLUTE(0.24, new Envelope(0.025, 1.8, 0.09), Wave.of(0.22, 0.12, 0.03), 0),
    BELL(0.26, new Envelope(0.004, 0.42, 0.22), Wave.of(0.12, 0.05, 0.2), 0),
    REED(0.17, new Envelope(0.012, 1.1, 0.06), Wave.of(0.1, 0.42, 0.05, 0.16), 0),
    HARP(0.09, new Envelope(0.004, 0.3, 0.25), Wave.of(0.5, 0.22, 0.1), 0),
    BASS(0.25, new Envelope(0.008, 0.7, 0.05), Wave.of(0.6, 0.28, 0.08), 0),
    WOOD(0.16, new Envelope(0.002, 0.03, 0.03), Wave.of(0.2, 0.25), 0),
    KICK(0.36, new Envelope(0.003, 0.075, 0.05), Wave.of(0.3), 1.6),
    BRUSH(0.16, new Envelope(0.003, 0.055, 0.05), Wave.NOISE, 0),
    SHAKER(0.04, new Envelope(0.006, 0.022, 0.02), Wave.NOISE, 0);

    /**
     * A note's volume over time, in seconds: the rise, the time to fade to about a third, and the fade after the note
     * ends.
     */
    record Envelope(double attack, double decay, double release) {}

    final double loudness;
    final Envelope envelope;
    final Wave wave;

    /** How much higher a note begins than it ends, as a share of its frequency. */
    final double swoop;

    Instrument(double loudness, Envelope envelope, Wave wave, double swoop) {
        this.loudness = loudness;
        this.envelope = envelope;
        this.wave = wave;
        this.swoop = swoop;
    }
}
