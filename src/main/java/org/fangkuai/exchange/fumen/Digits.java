package org.fangkuai.exchange.fumen;

import org.fangkuai.text.BadInputException;

/** Numbers in base 64, lowest digit first. An instance reads them one after another. */
final class Digits {
    static final int BASE = 64;

    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    private final String text;
    private int next;

    Digits(String text) {
        this.text = text;
    }

    int position() {
        return next;
    }

    static String of(int number, int count) {
        StringBuilder digits = new StringBuilder();
        for (int left = number; digits.length() < count; left /= BASE) {
            digits.append(ALPHABET.charAt(left % BASE));
        }
        return digits.toString();
    }

    boolean hasMore() {
        return next < text.length();
    }

    int read(int count) {
        if (next + count > text.length()) {
            throw new BadInputException("error.fumen.cutShort");
        }
        int number = 0;
        for (int index = next + count - 1; index >= next; index--) {
            number = number * BASE + ALPHABET.indexOf(text.charAt(index));
        }
        next += count;
        return number;
    }
}
