package org.fangkuai.input;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes up for the ways in which JavaFX's key codes depend on the keyboard layout and on NumLock. */
public final class Layouts {
    private static final String LATIN = "QWERTYUIOPASDFGHJKLZXCVBNM";

    /** The Russian, the Ukrainian and Belarusian, and the Greek letters, in the places of the Latin ones. */
    private static final List<String> SCRIPTS =
            List.of("йцукенгшщзфывапролдячсмить", "        ў  і              ", " ςερτυθιοπασδφγηξκλζχψωβνμ");

    /** The Russian letters on player 2's keys. */
    private static final Map<Character, String> PUNCTUATION = Map.of('б', "COMMA", 'ю', "PERIOD");

    /** With Shift held, Linux reports only what the French ù and the German ß then type. */
    private static final Map<Character, Character> UNSHIFTED = Map.of('%', 'ù', '?', 'ß');

    /** What JavaFX reports for a key of the number pad while NumLock is off, and the key itself. */
    private static final Map<String, String> NUMBER_PAD = Map.ofEntries(
            Map.entry("INSERT", "NUMPAD0"),
            Map.entry("END", "NUMPAD1"),
            Map.entry("DOWN", "NUMPAD2"),
            Map.entry("PAGE_DOWN", "NUMPAD3"),
            Map.entry("LEFT", "NUMPAD4"),
            Map.entry("CLEAR", "NUMPAD5"),
            Map.entry("RIGHT", "NUMPAD6"),
            Map.entry("HOME", "NUMPAD7"),
            Map.entry("UP", "NUMPAD8"),
            Map.entry("PAGE_UP", "NUMPAD9"),
            Map.entry("DELETE", "DECIMAL"));

    private static final char LAST_ASCII = 0x7F;

    private Layouts() {}

    /**
     * Names a key that has no key code after the text that it types. A Cyrillic or Greek letter gets the name of the
     * Latin key in its place, which is what JavaFX itself reports on Windows and macOS.
     */
    public static Optional<String> nameOf(String text) {
        if (text.length() != 1) {
            return Optional.empty();
        }
        char typed = Character.toLowerCase(UNSHIFTED.getOrDefault(text.charAt(0), text.charAt(0)));
        if (typed <= LAST_ASCII || Character.isISOControl(typed) || Character.isSpaceChar(typed)) {
            return Optional.empty();
        }
        char capital = Character.toUpperCase(typed);
        return SCRIPTS.stream()
                .map(script -> script.indexOf(typed))
                .filter(place -> place >= 0)
                .findFirst()
                .map(place -> LATIN.substring(place, place + 1))
                .or(() -> Optional.ofNullable(PUNCTUATION.get(typed)))
                // The capital of the Turkish ı is the name of another key.
                .or(() -> Optional.of(String.valueOf(capital > LAST_ASCII ? capital : typed)));
    }

    /** Whether a key's name is the character that it types, and not a key code. */
    public static boolean isCharacter(String name) {
        return nameOf(name).filter(name::equals).isPresent();
    }

    /** The key of the number pad that is reported under this name while NumLock is off. */
    public static Optional<String> onNumberPad(String name) {
        return Optional.ofNullable(NUMBER_PAD.get(name));
    }

    /** The name under which a key of the number pad is reported while NumLock is off. */
    public static Optional<String> withoutNumLock(String name) {
        return NUMBER_PAD.keySet().stream()
                .filter(other -> name.equals(NUMBER_PAD.get(other)))
                .findFirst();
    }

    /** AZERTY has no key code for the full stop, which shares the key to the right of the comma with the semicolon. */
    public static Optional<String> onAzerty(String name) {
        return name.equals("SEMICOLON") ? Optional.of("PERIOD") : Optional.empty();
    }
}
