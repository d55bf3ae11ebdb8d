package org.fangkuai.testing;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a Jstris replay, as JSON or as a code. */
public final class JstrisGame {
    /** Deals I O T S Z L J. */
    public static final String SEED = "s346";

    public static final int PRACTICE = 2 << 16;

    private static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";
    private static final List<String> ACTIONS =
            List.of("left", "right", "leftWall", "rightWall", "ccw", "cw", "half", "drop", "soft", "fall", "hold");

    private final JsonObject settings = TetrioGame.object(
            "{v: 3.3, softDropId: 4, gameStart: 1772366400000, seed: %s, m: %d, r: 0}", SEED, PRACTICE);
    private final StringBuilder bits = new StringBuilder();
    private int millis;

    /** A cheese race of ten rows, all with the hole in column 5, of which the first piece clears four. It has 3 moves. */
    public static JstrisGame cheese() {
        return new JstrisGame()
                .settings("m: " + (3 << 16 | 1))
                .garbage(9, 5)
                .actions("500 cw 1000 drop 1500 left leftWall 2000 drop 2500 right rightWall 3000 drop");
    }

    /** Sets settings, written as the members of a JSON object. Quotes may be left out. */
    public JstrisGame settings(String members) {
        TetrioGame.object("{%s}", members).asMap().forEach(settings::add);
        return this;
    }

    /** Adds actions by their names. A number sets the time in milliseconds. */
    public JstrisGame actions(String script) {
        for (String word : script.strip().split("\\s+", -1)) {
            if (ACTIONS.contains(word)) {
                action(ACTIONS.indexOf(word), 0, 0);
            } else {
                millis = Integer.parseInt(word);
            }
        }
        return this;
    }

    public JstrisGame garbage(int rows, int hole) {
        return action(11, rows << 4 | hole, 9);
    }

    public JstrisGame pause(int length) {
        action(15, length, 20);
        millis += length;
        return this;
    }

    /** Adds an action by its code, with the bits that follow the code. */
    public JstrisGame action(int code, int detail, int detailBits) {
        bits.append(binary(millis % 4094, 12)).append(binary(code, 4)).append(binary(detail, detailBits));
        return this;
    }

    public String json() {
        String padded = bits + "1".repeat(12 + Math.floorMod(-bits.length() - 12, 8));
        byte[] bytes = new byte[padded.length() / 8];
        for (int index = 0; index < bytes.length; index++) {
            bytes[index] = (byte) Integer.parseInt(padded, 8 * index, 8 * index + 8, 2);
        }
        return "{\"c\":" + settings + ",\"d\":\"" + Base64.getEncoder().encodeToString(bytes) + "\"}";
    }

    public String code() {
        return pack(json());
    }

    /** Packs a text as LZ-string does. */
    public static String pack(String text) {
        List<String> words = new ArrayList<>(List.of("", "", ""));
        StringBuilder out = new StringBuilder();
        String previous = "";
        for (int start = 0; start < text.length(); start += previous.length()) {
            int end = start + 1;
            while (end < text.length() && words.contains(text.substring(start, end + 1))) {
                end++;
            }
            String word = text.substring(start, end);
            int width = width(words.size());
            if (words.contains(word)) {
                out.append(lowBitFirst(words.indexOf(word), width));
            } else {
                int wide = word.charAt(0) > 0xFF ? 1 : 0;
                out.append(lowBitFirst(wide, width)).append(lowBitFirst(word.charAt(0), 8 << wide));
                words.add(word);
            }
            if (start > 0) {
                words.add(previous + word.charAt(0));
            }
            previous = word;
        }
        return digits(out.append(lowBitFirst(2, width(words.size()))));
    }

    /** A code in which each word is one character longer than the one before, so that it grows quadratically. */
    public static String codeOfRepeats(int words) {
        StringBuilder out = new StringBuilder(lowBitFirst(0, 2)
                + lowBitFirst('{', 8)
                + lowBitFirst(0, 3)
                + lowBitFirst('"', 8)
                + lowBitFirst(0, 3)
                + lowBitFirst('c', 8));
        int size = 8;
        for (; size < words; size++) {
            out.append(lowBitFirst(size, width(size)));
        }
        return digits(out.append(lowBitFirst(2, width(size))));
    }

    private static String digits(StringBuilder stream) {
        stream.append("0".repeat(Math.floorMod(-stream.length(), 6)));
        return IntStream.range(0, stream.length() / 6)
                .mapToObj(index -> DIGITS.charAt(Integer.parseInt(stream, 6 * index, 6 * index + 6, 2)) + "")
                .collect(Collectors.joining());
    }

    private static int width(int number) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(number);
    }

    private static String lowBitFirst(int number, int width) {
        return new StringBuilder(binary(number, width)).reverse().toString();
    }

    private static String binary(int number, int width) {
        return Integer.toBinaryString(1 << width | number).substring(1);
    }
}
