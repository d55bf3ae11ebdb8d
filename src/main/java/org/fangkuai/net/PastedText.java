package org.fangkuai.net;

import java.text.Normalizer;
import java.util.regex.Pattern;
import org.fangkuai.text.BadInputException;

/** Undoes what chats, editors and Chinese keyboards do to an address. */
final class PastedText {
    static final int MAX_LENGTH = 2000;

    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");

    private PastedText() {}

    static String clean(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new BadInputException("error.address.tooLong", MAX_LENGTH);
        }
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC).replace('。', '.');
        return INVISIBLE.matcher(plain).replaceAll("").strip();
    }
}
