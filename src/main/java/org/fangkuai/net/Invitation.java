package org.fangkuai.net;

import java.net.URI;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.fangkuai.text.BadInputException;

/** The address of one room, such as {@code ws://192.168.1.5:7425/room/ID}. */
public record Invitation(ServerAddress server, RoomId room) {
    static final String ROOM_PATH = "/room/";

    /** Without a scheme, only ASCII can be told from the sentence around it. */
    private static final Pattern IN_TEXT = Pattern.compile(
            "((?:wss?|https?)://[^\\s<>\"|()]+?|(?<![\\w.:/@%-])(?:\\[[\\p{XDigit}:.]++]|[a-z\\d])[\\w.:/@~%-]*?)"
                    + ROOM_PATH
                    + "(?!(?:[\\w.~%/-]*?/)?room/)([a-z\\d]*+)",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern SCHEME = Pattern.compile("(?i)wss?://");
    private static final Pattern LIKELY_ROOM = Pattern.compile("(?i)" + ROOM_PATH + "\\p{XDigit}{16}");
    private static final Pattern GLUED_TO_SCHEME = Pattern.compile("(?i)(?=(?:wss?|https?)://)");

    /** An invitation to a new room on a server. */
    public static Invitation random(ServerAddress server) {
        return new Invitation(server, RoomId.random());
    }

    /** Whether a text is meant as an invitation, even if {@link #parse} will find fault with it. */
    public static boolean looksLike(String text) {
        if (text.length() > PastedText.MAX_LENGTH) {
            return false;
        }
        String plain = PastedText.clean(text);
        return SCHEME.matcher(plain).find() || LIKELY_ROOM.matcher(plain).find();
    }

    /** Whether a text names a room, and not only a server. */
    public static boolean namesRoom(String text) {
        return IN_TEXT.matcher(separated(text)).find();
    }

    /** Finds the invitation in a pasted text. If it lists several addresses of one room, the first is taken. */
    public static Invitation parse(String text) {
        String plain = separated(text);
        List<Invitation> found =
                IN_TEXT.matcher(plain).results().map(Invitation::of).toList();
        if (found.isEmpty()) {
            throw new BadInputException(
                    SCHEME.matcher(plain).find() ? "error.invitation.noRoom" : "error.invitation.notOne");
        }
        if (found.stream().map(Invitation::room).distinct().count() > 1) {
            throw new BadInputException("error.invitation.several");
        }
        return found.get(0);
    }

    public URI uri() {
        return URI.create(toString());
    }

    @Override
    public String toString() {
        return server + ROOM_PATH + room.digits();
    }

    /** Puts a space before a scheme, which may follow a label as in {@code Join:ws://}. */
    private static String separated(String text) {
        return GLUED_TO_SCHEME.matcher(PastedText.clean(text)).replaceAll(" ");
    }

    private static Invitation of(MatchResult match) {
        return new Invitation(ServerAddress.parse(match.group(1)), new RoomId(match.group(2)));
    }
}
