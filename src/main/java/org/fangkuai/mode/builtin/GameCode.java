package org.fangkuai.mode.builtin;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.RulesRevision;
import org.fangkuai.text.BadInputException;

/**
 * A custom game with its seed as a short code, such as {@code FK1-4C2M-9T0X-7QAB}. The options, the difficulty and the
 * seed are the digits of one number, each in a base of its own, which {@link CodeText} writes as text.
 */
public final class GameCode {
    private static final Mode MODE = new Custom();
    private static final List<Difficulty> DIFFICULTIES = List.of(Difficulty.EASY, Difficulty.NORMAL, Difficulty.HARD);

    /**
     * The digits of version 1, lowest first. An option has a digit only if the game has that option, so each comes
     * after those that decide this. Released codes depend on this list: a new option or value needs a new version.
     */
    private static final List<Digit> DIGITS = List.of(
            Digit.words("rules", "classic retro modern nes"),
            Digit.words("goal", "endless clear timed dig survive"),
            Digit.number("rows", 1000),
            Digit.number("seconds", 3600),
            Digit.number("level", 30),
            Digit.number("speedStep", 100_000),
            Digit.number("previews", 6),
            Digit.words("hold", "on off"),
            Digit.words("gravity", "byLevel constant instant none"),
            Digit.number("dropMs", 10_000),
            Digit.number("garbageRows", 12),
            Digit.words("garbageEvery", "off 1 2 3 4 5 7 10 15 20 30"),
            Digit.words("messiness", "0 10 25 50 75 100"));

    /** An option's value is its index among the words, or its own number if there are no words. */
    private record Digit(String key, int base, List<String> words) {
        static Digit words(String key, String words) {
            List<String> list = List.of(words.split(" "));
            return new Digit(key, list.size(), list);
        }

        static Digit number(String key, int max) {
            return new Digit(key, max + 1, List.of());
        }

        Optional<Option> optionGiven(OptionValues choices) {
            return MODE.options(choices).stream()
                    .filter(option -> option.key().equals(key))
                    .findFirst();
        }

        int of(String value) {
            return words.isEmpty() ? Integer.parseInt(value) : words.indexOf(value);
        }

        String value(int digit) {
            return words.isEmpty() ? Integer.toString(digit) : words.get(digit);
        }
    }

    private GameCode() {}

    /** Whether games of this setup have a code. */
    public static boolean existsFor(GameSetup setup) {
        return setup.mode().equals(MODE) && setup.revision().equals(RulesRevision.CURRENT);
    }

    /** Whether a text has something like a code in it, be it valid or not. */
    public static boolean appearsIn(String text) {
        return CodeText.appearsIn(text);
    }

    public static boolean isValid(String text) {
        try {
            read(text);
            return true;
        } catch (BadInputException refused) {
            return false;
        }
    }

    /** The handling is not part of a code, because each player keeps their own. */
    public static String write(GameSetup setup, long seed) {
        BigInteger number = new BigInteger(Long.toUnsignedString(seed));
        boolean hasDifficulty = setup.spec().rules().gravity().hasDifficulties();
        number = append(number, DIFFICULTIES.size(), hasDifficulty ? DIFFICULTIES.indexOf(setup.difficulty()) : 0);
        for (int index = DIGITS.size() - 1; index >= 0; index--) {
            Digit digit = DIGITS.get(index);
            Optional<Option> option = digit.optionGiven(setup.choices());
            if (option.isPresent()) {
                number = append(number, digit.base(), digit.of(setup.choices().get(option.get())));
            }
        }
        return CodeText.write(number);
    }

    /** Reads the code in a text, which may be a whole chat message. The setup has the seed among its options. */
    public static GameSetup read(String text) {
        BigInteger rest = CodeText.read(text);
        OptionValues choices = OptionValues.NONE;
        for (Digit digit : DIGITS) {
            Optional<Option> option = digit.optionGiven(choices);
            if (option.isPresent()) {
                BigInteger[] split = rest.divideAndRemainder(BigInteger.valueOf(digit.base()));
                choices = choices.with(digit.key(), digit.value(split[1].intValue()));
                refuseUnless(choices.get(option.get()).equals(choices.values().get(digit.key())));
                rest = split[0];
            }
        }
        BigInteger[] split = rest.divideAndRemainder(BigInteger.valueOf(DIFFICULTIES.size()));
        refuseUnless(split[0].bitLength() <= Long.SIZE);
        return new GameSetup(
                MODE,
                choices.with(new Option.Seed().key(), Long.toString(split[0].longValue())),
                OptionalLong.empty(),
                DIFFICULTIES.get(split[1].intValue()),
                Handling.DEFAULT);
    }

    private static BigInteger append(BigInteger number, int base, int digit) {
        return number.multiply(BigInteger.valueOf(base)).add(BigInteger.valueOf(digit));
    }

    private static void refuseUnless(boolean valid) {
        if (!valid) {
            throw new BadInputException("error.code.impossible");
        }
    }
}
