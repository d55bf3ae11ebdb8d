package org.fangkuai.exchange.fumen;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/**
 * The part of a text that may be a fumen's data. White space does not end it, because chats wrap long lines.
 *
 * @param digits the characters after the version mark, without separators, up to the first that is no digit
 * @param words what stands after each stretch of white space, by its position among the digits
 * @param after the text that follows the digits
 */
record FumenText(int rows, String digits, Map<Integer, String> words, String after) {
    private static final int MAX_CANDIDATES = 10;
    private static final Pattern PERCENT = Pattern.compile("%(\\p{XDigit}{2})");
    private static final Pattern DATA = Pattern.compile("(?U)[vmdVMD](115|110)@([A-Za-z0-9+/?\\s\\uFEFF\\u200B]*+)");
    private static final Pattern OTHER_VERSION = Pattern.compile("(?i)[vmd](\\d{3})@");
    private static final Pattern SPACE = Pattern.compile("(?U)\\s+");
    private static final Pattern SEPARATOR = Pattern.compile("[?\\uFEFF\\u200B]");
    private static final Pattern WORD = Pattern.compile("[A-Z]?[a-z]+|[A-Z]{1,5}|[vmd]?\\d{1,4}[a-z]*");
    private static final Pattern ELLIPSIS = Pattern.compile("…|\\.\\.\\.");

    /** The rest of a link, a closing bracket or quote, chat markup, or the end of a sentence. */
    private static final Pattern ENDING = Pattern.compile("$|[&#<>)\\]}\"'`]|[*_|~.,;:!]++(?![A-Za-z0-9+/])");

    /** Chinese follows a fumen without a space. */
    private static final Pattern OTHER_SCRIPT = Pattern.compile("[^\\p{ASCII}\\p{IsLatin}\\uFFFD]");

    /** Finds each place where a fumen begins. A link's label can hold a shortened copy before the real one. */
    static List<FumenText> allIn(String text) {
        String plain = PERCENT.matcher(text)
                .replaceAll(escape ->
                        Matcher.quoteReplacement(Character.toString(HexFormat.fromHexDigits(escape.group(1)))));
        List<FumenText> found = new ArrayList<>();
        Matcher data = DATA.matcher(plain);
        for (int from = 0; found.size() < MAX_CANDIDATES && data.find(from); from = data.start(2)) {
            found.add(of(
                    data.group(1).equals("115") ? Grid.ROWS : Grid.OLD_ROWS,
                    data.group(2),
                    plain.substring(data.end())));
        }
        if (found.isEmpty()) {
            Matcher other = OTHER_VERSION.matcher(plain);
            throw other.find()
                    ? new BadInputException("error.fumen.version", other.group(1))
                    : new BadInputException("error.fumen.notOne");
        }
        return found;
    }

    /** Whether other text begins at a position, given that no page can be read from there. What is merely too short for a page may be the start of a wrapped line, so it must also look like a word. */
    boolean isProseAt(int position, boolean tooShort) {
        String word = words.get(position);
        return word != null && (!tooShort || WORD.matcher(word).matches());
    }

    /** Refuses data that stops at an ellipsis, or at a character that cannot follow a fumen. */
    void checkEnding(boolean atEndOfPage) {
        if (words.containsKey(digits.length())) {
            return;
        }
        if (ELLIPSIS.matcher(after).lookingAt()) {
            throw new BadInputException("error.fumen.cutShort");
        }
        if (!ENDING.matcher(after).lookingAt()
                && !(atEndOfPage && OTHER_SCRIPT.matcher(after).lookingAt())) {
            throw new BadInputException("error.fumen.digit", Message.excerpt(Character.toString(after.codePointAt(0))));
        }
    }

    private static FumenText of(int rows, String data, String after) {
        StringBuilder digits = new StringBuilder();
        Map<Integer, String> words = new HashMap<>();
        for (String chunk : SPACE.split(data, -1)) {
            String word = SEPARATOR.matcher(chunk).replaceAll("");
            if (!digits.isEmpty()) {
                words.put(digits.length(), word);
            }
            digits.append(word);
        }
        return new FumenText(rows, digits.toString(), words, after);
    }
}
