package org.fangkuai.net;

import io.netty.util.NetUtil;
import java.net.IDN;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.text.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * Where a server listens.
 *
 * @param host a name, an IPv4 address, or an IPv6 address in brackets
 * @param prefix the path under which a proxy offers the server, such as {@code /games}; usually empty
 */
public record ServerAddress(boolean secure, String host, int port, String prefix) {
    public static final int DEFAULT_PORT = 7425;
    public static final int MAX_PORT = 65_535;

    private static final int WS_PORT = 80;
    private static final int WSS_PORT = 443;
    private static final Pattern WRAPPING = Pattern.compile("^[\\s\"'`<“‘「『《(]++|[\\s\"'`>”’」』》).,;!/]++$");
    private static final Pattern BARE_IPV6 = Pattern.compile("(?=.*:.*:)[\\p{XDigit}:.]++");
    private static final Pattern PARTS = Pattern.compile("(?:(?<scheme>[a-zA-Z]++)://)?"
            + "(?<host>\\[[\\p{XDigit}:.]++]|[^\\s:/@?#\\[\\]]++)"
            + "(?:\\s*+:\\s*+(?<port>[^\\s:/@]++))?"
            + "(?<prefix>(?:/[\\w.~%-]++)*+)");

    /** Reads {@code host}, {@code host:port} or a URL. Only a URL has the web's default ports, 80 and 443. */
    public static ServerAddress parse(String text) {
        String address = WRAPPING.matcher(PastedText.clean(text)).replaceAll("");
        if (address.isEmpty()) {
            throw new BadInputException("error.address.empty");
        }
        Matcher parts = PARTS.matcher(BARE_IPV6.matcher(address).matches() ? "[" + address + "]" : address);
        if (!parts.matches()) {
            throw notAnAddress(address);
        }
        String scheme = parts.group("scheme");
        boolean secure = scheme != null && isSecure(scheme);
        int usualPort = scheme == null ? DEFAULT_PORT : webPort(secure);
        try {
            String host = IDN.toASCII(parts.group("host")).toLowerCase(Locale.ROOT);
            var server = new ServerAddress(secure, host, port(parts.group("port"), usualPort), parts.group("prefix"));
            new URI(server.toString()).parseServerAuthority();
            return server;
        } catch (URISyntaxException | IllegalArgumentException e) {
            throw notAnAddress(address);
        }
    }

    /** The address of a socket without TLS. No name is looked up. */
    public static ServerAddress of(InetSocketAddress socket) {
        InetAddress address = socket.getAddress();
        String host = address instanceof Inet6Address
                ? "[" + NetUtil.toAddressString(address) + "]"
                : address.getHostAddress();
        return new ServerAddress(false, host, socket.getPort(), "");
    }

    /** The host, and the port unless it is the scheme's own. */
    public String authority() {
        return port == webPort(secure) ? host : host + ":" + port;
    }

    @Override
    public String toString() {
        return (secure ? "wss://" : "ws://") + authority() + prefix;
    }

    private static boolean isSecure(String scheme) {
        return switch (scheme.toLowerCase(Locale.ROOT)) {
            case "ws", "http" -> false;
            case "wss", "https" -> true;
            default -> throw new BadInputException("error.address.scheme", Message.excerpt(scheme));
        };
    }

    private static int webPort(boolean secure) {
        return secure ? WSS_PORT : WS_PORT;
    }

    private static int port(@Nullable String typed, int otherwise) {
        try {
            return typed == null ? otherwise : (int) Numbers.whole(typed, 1, MAX_PORT);
        } catch (BadInputException error) {
            throw new BadInputException("error.address.port", error.reason());
        }
    }

    private static BadInputException notAnAddress(String text) {
        return new BadInputException("error.address.notOne", Message.excerpt(text));
    }
}
