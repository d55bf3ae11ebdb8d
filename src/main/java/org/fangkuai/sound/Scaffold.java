package org.fangkuai.sound;

/** A busy tune in E Dorian, over a bass that never rests. */
final class Scaffold {
    private static final String CLIMB = """
            B4 . E5 . F#5 G5 - E5 | . B4 D5 E5 - - . . | C#5 . E5 . F#5 A5 - E5 | . C#5 B4 A4 - - . . |
            B4 . D5 . G5 B5 - A5 | F#5 - D5 - A4 - D5 F#5 |
            """;
    private static final String VERSE_BASS = """
            E2 E2 E3 E2 . E2 D3 E3 | E2 E2 E3 E2 . B2 G2 E2 | A2 A2 E3 A2 . A2 G2 A2 | A2 A2 E3 A2 . E2 F#2 A2 |
            G2 G2 D3 G2 . G2 B2 G2 | D3 D3 A2 D3 . D3 A2 F#2 | A2 A2 E3 A2 B2 B2 F#2 B2 | E2 E2 E3 E2 . B2 D3 B2
            """;
    private static final String VERSE_HARP = """
            . G4 . B3 . G4 . E4 | . G4 . B3 . G4 . E4 | . A4 . C#4 . A4 . E4 | . A4 . C#4 . A4 . E4 |
            . G4 . B3 . G4 . D4 | . F#4 . A3 . F#4 . D4 | . E4 . C#4 . F#4 . D4 | . G4 . B3 . E4 . B3
            """;

    private Scaffold() {}

    static Phrase score() {
        Phrase steady = Phrase.drums("k h s h k h s h | k h s h k k s h");
        Phrase sparse = Phrase.drums("k . h h . . s .");
        String open = "E5 - C#5 E5 F#5 - D5 F#5 | G5 - F#5 E5 B5 - . .";
        String closed = "A5 - E5 C#5 D5 - B4 D5 | E5 - - - . . . .";
        return verse(Instrument.REED, open)
                .over(steady)
                .then(
                        verse(Instrument.REED, closed).over(steady),
                        view(Instrument.BELL).over(sparse),
                        view(Instrument.REED).over(steady),
                        verse(Instrument.BELL, closed).over(steady));
    }

    private static Phrase verse(Instrument lead, String ending) {
        return Phrase.of(lead, CLIMB + ending)
                .over(Phrase.of(Instrument.BASS, VERSE_BASS))
                .over(Phrase.of(Instrument.HARP, VERSE_HARP));
    }

    private static Phrase view(Instrument lead) {
        return Phrase.of(lead, """
                        G5 - - E5 - - C5 E5 | A5 - - F#5 - - D5 F#5 | B5 - - F#5 - - D5 F#5 | G5 - F#5 - E5 - B4 - |
                        C5 - - E5 - - G5 B5 | A5 - - F#5 - - E5 D5 | E5 - - C#5 - - A4 C#5 | D5 - - F#5 - - . .
                        """).over(Phrase.of(Instrument.BASS, """
                        C3 - . C3 - . G2 C3 | D3 - . D3 - . A2 D3 | B2 - . B2 - . F#2 B2 | E2 - . E2 - . G2 B2 |
                        C3 - . C3 - . G2 C3 | D3 - . D3 - . A2 D3 | A2 - . A2 - . E2 A2 | B2 - . B2 A2 G2 F#2 D2
                        """)).over(Phrase.of(Instrument.HARP, """
                        C4 E4 G4 C4 E4 G4 E4 C4 | D4 F#4 A4 D4 F#4 A4 F#4 D4 | B3 D4 F#4 B3 D4 F#4 D4 B3 | B3 E4 G4 B3 E4 G4 E4 B3 |
                        C4 E4 G4 C4 E4 G4 E4 C4 | D4 F#4 A4 D4 F#4 A4 F#4 D4 | A3 C#4 E4 A3 C#4 E4 C#4 A3 | B3 D4 F#4 B3 D4 F#4 D4 B3
                        """));
    }
}
