package org.fangkuai.sound;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A sequence of notes sorted by start, and its length in steps. */
record Phrase(List<Note> notes, int steps) {
    private static final Pattern PITCH = Pattern.compile("([A-G])(#?)([0-8])");
    private static final String SCALE = "C D EF G A B";
    private static final Map<String, Note> DRUMS = Map.of(
            "k", new Note(Instrument.KICK, 33, 0, 1),
            "s", new Note(Instrument.BRUSH, 96, 0, 1),
            "h", new Note(Instrument.SHAKER, 110, 0, 1));

    Phrase {
        notes = notes.stream().sorted(Comparator.comparingInt(Note::start)).toList();
    }

    /**
     * Parses one word per step: a pitch such as {@code F#4}, a dash to hold the note, or a dot for a rest. The words k,
     * s and h are a kick, a brush and a shaker, whatever the instrument. Bar lines are only for readability.
     */
    static Phrase of(Instrument instrument, String text) {
        String[] words = text.replace('|', ' ').strip().split("\\s+", -1);
        List<Note> notes = new ArrayList<>();
        for (int step = 0; step < words.length; step++) {
            int length = 1;
            while (step + length < words.length && words[step + length].equals("-")) {
                length++;
            }
            if (DRUMS.containsKey(words[step])) {
                notes.add(DRUMS.get(words[step]).moved(0, step));
            } else if (!words[step].equals("-") && !words[step].equals(".")) {
                notes.add(new Note(instrument, key(words[step]), step, length));
            }
        }
        return new Phrase(notes, words.length);
    }

    static Phrase drums(String text) {
        return of(Instrument.KICK, text);
    }

    /** This phrase, and the others after it. */
    Phrase then(Phrase... others) {
        List<Note> all = new ArrayList<>(notes);
        int length = steps;
        for (Phrase other : others) {
            for (Note note : other.notes) {
                all.add(note.moved(0, length));
            }
            length += other.steps;
        }
        return new Phrase(all, length);
    }

    /** Returns this phrase played together with another, which is repeated and must fill this one exactly. */
    Phrase over(Phrase other) {
        if (steps % other.steps != 0) {
            throw new IllegalArgumentException(other.steps + " steps do not go into " + steps);
        }
        List<Note> all = new ArrayList<>(notes);
        for (int from = 0; from < steps; from += other.steps) {
            for (Note note : other.notes) {
                all.add(note.moved(0, from));
            }
        }
        return new Phrase(all, steps);
    }

    private static int key(String word) {
        Matcher pitch = PITCH.matcher(word);
        if (!pitch.matches()) {
            throw new IllegalArgumentException(word + " is no note");
        }
        return 12 * (Integer.parseInt(pitch.group(3)) + 1)
                + SCALE.indexOf(pitch.group(1))
                + pitch.group(2).length();
    }
}
