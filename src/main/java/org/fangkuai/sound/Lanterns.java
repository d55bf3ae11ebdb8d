package org.fangkuai.sound;

/** A tune at walking pace in A minor, mostly on a five-note scale. */
final class Lanterns {
    private static final String OPENING = """
            A4 - C5 D5 E5 - G5 E5 | D5 - C5 - A4 - - C5 | G4 - A4 C5 E5 - D5 C5 | D5 - - - . G4 A4 G4 |
            A4 - C5 D5 E5 - A5 G5 | A5 - G5 E5 D5 - C5 A4 |
            """;
    private static final String QUESTION = "D5 - E5 D5 B4 - G4 - | E5 - - - - - . .";
    private static final String ANSWER = "D5 - E5 G5 D5 C5 B4 G4 | A4 - - - - - . .";
    private static final String OPENING_BASS = """
            A2 - . A2 E2 - G2 - | F2 - . F2 C3 - A2 - | C3 - . C3 G2 - E2 - | G2 - . G2 D3 - B2 - |
            A2 - . A2 E2 - G2 - | F2 - . F2 C3 - A2 - | G2 - . G2 D3 - G2 - |
            """;
    private static final String OPENING_HARP = """
            . E4 A3 E4 . C4 A3 E4 | . C4 A3 F4 . C4 A3 F4 | . E4 G3 E4 . C4 G3 E4 | . D4 G3 D4 . B3 G3 D4 |
            . E4 A3 E4 . C4 A3 E4 | . C4 A3 F4 . C4 A3 F4 | . D4 G3 D4 . B3 G3 D4 |
            """;

    private Lanterns() {}

    static Phrase score() {
        Phrase light = Phrase.drums("k . h . . . h h");
        Phrase full = Phrase.drums("k h s h k k s h | k h s h k h s s");
        Phrase bridge = Phrase.of(Instrument.FLUTE, """
                        A5 - - G5 A5 - C6 - | B5 - G5 - D5 - E5 G5 | G5 - - E5 G5 - B5 G5 | A5 - E5 - C5 - D5 E5 |
                        F5 - - E5 D5 - A4 D5 | G5 - - E5 D5 - B4 D5 | E5 - G5 E5 C5 - D5 - | E5 - - - . E5 D5 B4
                        """)
                .over(Phrase.of(Instrument.BASS, """
                        F2 - - F2 C3 - F2 - | G2 - - G2 D3 - G2 - | E2 - - E2 B2 - E2 - | A2 - - A2 E3 - C3 - |
                        D3 - - D3 A2 - F2 - | G2 - - G2 D3 - B2 - | C3 - - C3 G2 - C3 - | E2 - B2 - E3 - G2 -
                        """))
                .over(Phrase.of(Instrument.HARP, """
                        F3 A3 C4 F4 A4 F4 C4 A3 | G3 B3 D4 G4 B4 G4 D4 B3 | E3 G3 B3 E4 G4 E4 B3 G3 | A3 C4 E4 A4 E4 C4 A3 C4 |
                        F3 A3 D4 F4 A4 F4 D4 A3 | G3 B3 D4 G4 B4 G4 D4 B3 | G3 C4 E4 G4 C5 G4 E4 C4 | G3 B3 E4 G4 B4 G4 E4 B3
                        """));
        return asking(Instrument.BELL)
                .over(light)
                .then(
                        answering(Instrument.BELL).over(full),
                        bridge.over(full),
                        asking(Instrument.FLUTE).over(full),
                        answering(Instrument.FLUTE).over(light));
    }

    private static Phrase asking(Instrument lead) {
        return verse(lead, QUESTION, "E2 - . E2 B2 - G2 -", ". E4 G3 E4 B3 E4 G4 B4");
    }

    private static Phrase answering(Instrument lead) {
        return verse(lead, ANSWER, "A2 - . E2 A2 - E2 G2", ". E4 A3 C4 E4 A4 E4 C4");
    }

    private static Phrase verse(Instrument lead, String ending, String lastBass, String lastHarp) {
        return Phrase.of(lead, OPENING + ending)
                .over(Phrase.of(Instrument.BASS, OPENING_BASS + lastBass))
                .over(Phrase.of(Instrument.HARP, OPENING_HARP + lastHarp));
    }
}
