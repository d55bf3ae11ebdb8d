package org.fangkuai.exchange;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a text is, as far as its beginning tells. */
enum TextKind {
    /** JSON, which a chat may have put in a code block. */
    JSON("\\A\\s*+(?:`++\\p{Alpha}*+\\s*+)?(?=\\{)"),
    /** Every code begins alike, because its JSON does. A fumen may have the same letters in its middle. */
    JSTRIS_CODE("(?<![A-Za-z0-9+/?@-])(?=N4Ig)"),
    TETRIO_LINK("(?i)\\btetr\\.io/?#r:"),
    JSTRIS_LINK("(?i)\\bjstris[a-z0-9.]{0,30}/(?:replay|games)/");

    /** How many characters count as the beginning. */
    static final int BEGINNING = 4096;

    /** Members that these replays have, and that a scenario or a settings file has not. */
    private static final Pattern REPLAY_MEMBER =
            Pattern.compile("\"(?:gamemode|gametype|endcontext|replays?|events|softDropId|gameStart)\"\\s*:");

    private final Pattern mark;

    TextKind(String mark) {
        this.mark = Pattern.compile(mark);
    }

    static Optional<TextKind> of(String beginning) {
        return Stream.of(values())
                .filter(kind -> kind.mark.matcher(beginning).find())
                .findFirst();
    }

    static boolean looksLikeReplay(String text) {
        String beginning = text.substring(0, Math.min(text.length(), BEGINNING));
        return of(beginning)
                .filter(kind -> kind != JSON || REPLAY_MEMBER.matcher(beginning).find())
                .isPresent();
    }

    /** Returns how many characters come before the JSON or the code. */
    int start(String beginning) {
        return mark.matcher(beginning).results().findFirst().orElseThrow().end();
    }
}
