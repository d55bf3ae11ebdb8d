package org.fangkuai.sound;

import java.util.ArrayList;
import java.util.List;

/** Plays a tune in a loop. Its last notes ring on into its first, so there is no click where it repeats. */
final class Sequencer {
    private final Phrase phrase;
    private final double samplesPerStep;
    private final List<Voice> voices = new ArrayList<>();

    /** The position in steps since the start of the current repeat. */
    private double position;

    private int next;

    Sequencer(Tune tune) {
        phrase = tune.phrase();
        samplesPerStep = tune.secondsPerStep() * Mixer.RATE;
    }

    /** Adds the tune's next samples to a block. A faster pace shortens the notes without changing their pitch. */
    void addTo(float[] block, double pace) {
        double step = samplesPerStep / pace;
        double until = position + block.length / step;
        while (phrase.notes().get(next).start() < until) {
            Note note = phrase.notes().get(next);
            voices.add(new Voice(note, Math.round((note.start() - position) * step), Math.round(note.length() * step)));
            next = (next + 1) % phrase.notes().size();
            if (next == 0) {
                position -= phrase.steps();
                until -= phrase.steps();
            }
        }
        position = until;
        voices.removeIf(voice -> voice.addTo(block));
    }
}
