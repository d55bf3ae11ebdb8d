package org.fangkuai.sound;

import java.util.ArrayList;
import java.util.List;

/** Plays a tune round and round. Its last notes ring on into its first, so the loop has no seam to click at. */
final class Sequencer {
    private final Phrase phrase;
    private final double samplesAStep;
    private final List<Voice> voices = new ArrayList<>();

    /** In steps since the beginning of this round. */
    private double position;

    private int next;

    Sequencer(Tune tune) {
        phrase = tune.phrase();
        samplesAStep = tune.secondsAStep() * Mixer.RATE;
    }

    /** A faster pace shortens the notes, and leaves their pitch alone. */
    void addTo(float[] block, double pace) {
        double step = samplesAStep / pace;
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
