package org.fangkuai.net;

import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;
import org.fangkuai.text.BadInputException;

/** The 128 random bits that name a room, as 32 hexadecimal digits. Whoever knows them may enter. */
public record RoomId(String digits) {
    static final int LENGTH = 32;

    private static final Pattern HEXADECIMAL = Pattern.compile("\\p{XDigit}*");

    public RoomId {
        if (!HEXADECIMAL.matcher(digits).matches()) {
            throw new BadInputException("error.invitation.badId");
        }
        if (digits.length() != LENGTH) {
            throw new BadInputException(
                    digits.length() < LENGTH ? "error.invitation.cutShort" : "error.invitation.tooLong");
        }
        digits = digits.toLowerCase(Locale.ROOT);
    }

    public static RoomId random() {
        byte[] bits = new byte[LENGTH / 2];
        new SecureRandom().nextBytes(bits);
        return new RoomId(HexFormat.of().formatHex(bits));
    }

    /** Leaves out the digits, so that they cannot reach a log by accident. */
    @Override
    public String toString() {
        return "RoomId";
    }
}
