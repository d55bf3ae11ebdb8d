package org.fangkuai.sound;

/** A rocking tune in D major, six steps to the bar. */
final class Ferry {
    private static final String OUTWARD = """
            F#5 - E5 D5 - A4 | B4 - D5 F#5 - - | G5 - F#5 E5 D5 B4 | E5 - - - . A4 |
            F#5 - G5 A5 - F#5 | B5 - A5 F#5 - D5 | E5 - G5 F#5 - E5 | E5 - - - . .
            """;
    private static final String HOMEWARD = """
            F#5 - E5 D5 - A4 | B4 - D5 F#5 - A5 | B5 - G5 D5 E5 G5 | A5 - - E5 - . |
            A5 - F#5 D5 E5 F#5 | D5 - B4 F#5 - D5 | G5 - E5 B4 - D5 | C#5 - - E5 - .
            """;
    private static final String SHORE_BASS = """
            D3 - - A2 - D3 | B2 - - F#2 - B2 | G2 - - D3 - G2 | A2 - - E2 - A2 |
            D3 - - A2 - D3 | B2 - - F#2 - B2 | E2 - - G2 - B2 | A2 - - A2 B2 C#3
            """;
    private static final String SHORE_HARP = """
            . A3 D4 F#4 D4 A3 | . B3 D4 F#4 D4 B3 | . B3 D4 G4 D4 B3 | . A3 C#4 E4 C#4 A3 |
            . A3 D4 F#4 D4 A3 | . B3 D4 F#4 D4 B3 | . B3 E4 G4 E4 B3 | . A3 C#4 E4 A4 E4
            """;

    private Ferry() {}

    static Phrase score() {
        Phrase calm = Phrase.drums("k . h . . h");
        Phrase rowing = Phrase.drums("k h h s h h | k h k s h h");
        return shore(Instrument.FLUTE, OUTWARD)
                .over(calm)
                .then(
                        shore(Instrument.FLUTE, HOMEWARD).over(rowing),
                        midstream(Instrument.BELL).over(calm),
                        midstream(Instrument.FLUTE).over(rowing),
                        shore(Instrument.BELL, OUTWARD).over(rowing),
                        shore(Instrument.FLUTE, HOMEWARD).over(calm));
    }

    private static Phrase shore(Instrument lead, String melody) {
        return Phrase.of(lead, melody)
                .over(Phrase.of(Instrument.BASS, SHORE_BASS))
                .over(Phrase.of(Instrument.HARP, SHORE_HARP));
    }

    private static Phrase midstream(Instrument lead) {
        return Phrase.of(lead, """
                        D5 G5 A5 B5 - - | A5 - E5 C#5 - E5 | C#5 F#5 G5 A5 - - | F#5 - D5 B4 - D5 |
                        B4 E5 F#5 G5 - B5 | A5 - F#5 D5 - F#5 | G5 F#5 E5 D5 - B4 | A4 - C#5 E5 - G5
                        """).over(Phrase.of(Instrument.BASS, """
                        G2 - - - D3 - | A2 - - - E3 - | F#2 - - - C#3 - | B2 - - - F#2 - |
                        E2 - - - B2 - | F#2 - - - A2 - | G2 - - - G2 - | A2 - - E2 - A2
                        """)).over(Phrase.of(Instrument.HARP, """
                        G3 D4 G4 B3 D4 G4 | A3 E4 A4 C#4 E4 A4 | F#3 C#4 F#4 A3 C#4 F#4 | B3 D4 F#4 B3 D4 F#4 |
                        G3 B3 E4 G4 E4 B3 | A3 D4 F#4 A4 F#4 D4 | G3 D4 G4 B3 D4 G4 | A3 C#4 E4 G4 E4 C#4
                        """));
    }
}
