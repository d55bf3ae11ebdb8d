package org.fangkuai.exchange.jstris;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import org.fangkuai.text.BadInputException;

/** A replay code as people pass it on: wrapped, quoted or escaped by a chat, and perhaps followed by other words. */
final class ReplayCode {
    /** Every code begins with this, because its JSON begins with the settings. */
    private static final String BEGINNING = "N4IgxiBc";

    private ReplayCode() {}

    /** Returns the JSON of the code with which a text begins. */
    static String unpack(Reader text) throws IOException {
        String code = digitsAndSpaces(text);
        // A link turns every plus into a space. In a code that still has one, spaces can only be line breaks.
        if (code.contains(" ") && !code.contains("+")) {
            try {
                return unpackOne(code.replace(' ', '+'));
            } catch (BadInputException notALink) {
                return unpackOne(code.replace(" ", ""));
            }
        }
        return unpackOne(code.replace(" ", ""));
    }

    private static String unpackOne(String code) {
        LzString packed = new LzString(code);
        String json = packed.unpack();
        if (!json.stripTrailing().endsWith("}")) {
            throw new BadInputException("error.jstris.codeDamaged");
        }
        if (packed.rest().contains(BEGINNING)) {
            throw new BadInputException("error.jstris.severalCodes");
        }
        return json;
    }

    private static String digitsAndSpaces(Reader text) throws IOException {
        StringWriter whole = new StringWriter();
        text.transferTo(whole);
        String unescaped =
                whole.toString().replace("%2B", "+").replace("%2b", "+").replace("%20", " ");
        byte[] characters = unescaped.getBytes(StandardCharsets.ISO_8859_1);
        int kept = 0;
        for (byte character : characters) {
            if (character == ' ' || LzString.isDigit(character)) {
                characters[kept++] = character;
            }
        }
        return new String(characters, 0, kept, StandardCharsets.ISO_8859_1);
    }
}
