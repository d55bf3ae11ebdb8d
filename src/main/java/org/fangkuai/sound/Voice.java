package org.fangkuai.sound;

/** One note while it sounds. */
final class Voice {
    private static final double SWOOP_SECONDS = 0.025;

    private final Instrument instrument;
    private final double cyclesPerSample;
    private final double attack;
    private final double release;
    private final long end;
    private final double fading;
    private final double settling = keptPerSample(SWOOP_SECONDS);
    private long age;
    private double cycles;
    private double strength = 1;
    private double swoop;

    /** The note begins after {@code delay} samples, and is held for {@code length} samples. */
    Voice(Note note, long delay, long length) {
        instrument = note.instrument();
        cyclesPerSample = note.frequency() / Mixer.RATE;
        attack = instrument.envelope.attack() * Mixer.RATE;
        release = instrument.envelope.release() * Mixer.RATE;
        end = length + (long) release;
        fading = keptPerSample(instrument.envelope.decay());
        swoop = instrument.swoop;
        age = -delay;
    }

    /** Adds the note's next samples to a block, and returns whether the note has ended. */
    boolean addTo(float[] block) {
        for (int index = 0; index < block.length && age < end; index++, age++) {
            if (age >= 0) {
                double shape = Wave.ease(age / attack) * Wave.ease((end - age) / release) * strength;
                block[index] += (float) (instrument.loudness * shape * instrument.wave.at(cycles, strength));
                cycles += cyclesPerSample * (1 + swoop);
                swoop *= settling;
                strength *= fading;
            }
        }
        return age >= end;
    }

    private static double keptPerSample(double seconds) {
        return Math.exp(-1 / (seconds * Mixer.RATE));
    }
}
