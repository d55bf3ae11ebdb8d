package org.fangkuai.sound;

import java.util.List;

/** The sounds of the game, each a short phrase at its own speed. */
public enum SoundEffect {
    SHIFT(20, Instrument.WOOD, "E5"),
    ROTATION(22, Instrument.WOOD, "A5 D6"),
    LOCK(40, Instrument.WOOD, "A3 -"),
    DROP(25, Instrument.KICK, "h D2 - -"),
    HOLD(50, Instrument.HARP, "D5 A4 D5"),
    SINGLE(60, Instrument.BELL, "E5 A5"),
    DOUBLE(55, Instrument.BELL, "D5 E5 A5"),
    TRIPLE(50, Instrument.BELL, "A4 D5 E5 A5 -"),
    QUAD(50, Instrument.BELL, "A4 D5 E5 A5 D6 E6 - - -"),
    SPIN(30, Instrument.REED, "E5 B5 E5 B5 E6"),
    COMBO(45, Instrument.BELL, ". . . A4"),
    LEVEL(75, Instrument.FLUTE, ". . . D5 G5 A5 D6 - -"),
    GAME_OVER(170, Instrument.FLUTE, "E5 D5 C5 G4 - A4 - - -"),
    FINISH(110, Instrument.FLUTE, "G4 C5 E5 G5 - E5 G5 C6 - - -");

    private final int millisPerStep;
    private final Instrument instrument;
    private final String notes;

    SoundEffect(int millisPerStep, Instrument instrument, String notes) {
        this.millisPerStep = millisPerStep;
        this.instrument = instrument;
        this.notes = notes;
    }

    List<Voice> voices(int semitones) {
        long step = (long) millisPerStep * Mixer.RATE / 1000;
        return Phrase.of(instrument, notes).notes().stream()
                .map(note -> new Voice(note.moved(semitones, 0), note.start() * step, note.length() * step))
                .toList();
    }
}
