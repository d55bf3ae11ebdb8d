package org.fangkuai.bench.room;

/** Which inputs a server's {@code inputs} message has. Reading all of its JSON would cost more than the server spends. */
record InputsText(int seat, int from, int count) {
    private static final String START = "{\"type\":\"inputs\",\"seat\":";
    private static final String FROM = ",\"from\":";

    static boolean matches(String text) {
        return text.startsWith(START);
    }

    /** The input by which the server ends a board was sent by no player, and is left out. */
    static InputsText of(String text) {
        int fromAt = text.indexOf(FROM) + FROM.length();
        int count = -1;
        for (int at = text.indexOf('['); at >= 0; at = text.indexOf('[', at + 1)) {
            count++;
        }
        boolean ended = text.contains("\"win\"") || text.contains("\"end\"");
        return new InputsText(
                text.charAt(START.length()) - '0',
                Integer.parseInt(text, fromAt, text.indexOf(',', fromAt), 10),
                ended ? count - 1 : count);
    }

    /** Turns a client's message into the one that the server passes on. Any other message stays as it is. */
    static String asPassedOn(String clientText, int seat) {
        return clientText.startsWith("{\"type\":\"inputs\"")
                ? START + seat + clientText.substring(clientText.indexOf(FROM))
                : clientText;
    }
}
