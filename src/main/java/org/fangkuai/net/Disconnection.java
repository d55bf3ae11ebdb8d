package org.fangkuai.net;

import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.http.HttpTimeoutException;
import java.net.http.WebSocketHandshakeException;
import java.nio.channels.UnresolvedAddressException;
import java.security.cert.CertificateException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import org.fangkuai.room.protocol.CloseReason;
import org.fangkuai.text.Message;

/** Why a client has no connection, and whether it is worth trying again. It never quotes the server. */
public record Disconnection(Message why, boolean temporary) {
    public static final Disconnection LOST = new Disconnection(Message.of("connect.lost"), true);
    public static final Disconnection BAD_SERVER = new Disconnection(Message.of("connect.badServer"), false);

    private static final int TOO_MANY_REQUESTS = 429;

    public static Disconnection of(CloseReason reason) {
        return new Disconnection(reason.message(), reason.isTemporary());
    }

    static Disconnection notFangkuai(ServerAddress server) {
        return of("connect.notFangkuai", server, false);
    }

    /** Explains why a connection could not be opened. */
    static Disconnection of(Throwable error, ServerAddress server) {
        Optional<WebSocketHandshakeException> refusal = cause(error, WebSocketHandshakeException.class);
        if (refusal.isPresent()) {
            return ofStatus(refusal.get().getResponse().statusCode(), server);
        } else if (cause(error, CertificateException.class).isPresent()) {
            return of("connect.certificate", server, false);
        } else if (cause(error, HttpTimeoutException.class).isPresent()) {
            return of("connect.noAnswer", server, true);
        } else if (cause(error, UnresolvedAddressException.class).isPresent()) {
            return of("connect.unknownHost", server, true);
        } else if (cause(error, ConnectException.class).isPresent()) {
            return of("connect.unreachable", server, true);
        } else if (cause(error, SSLException.class).isPresent()) {
            // A network that fails during the handshake looks the same.
            return of("connect.tls", server, true);
        } else if (cause(error, java.net.ProtocolException.class).isPresent()) {
            return notFangkuai(server);
        }
        return of("connect.unreachable", server, true);
    }

    private static Disconnection ofStatus(int status, ServerAddress server) {
        if (status == TOO_MANY_REQUESTS) {
            return of("connect.tooMany", server, true);
        } else if (status == HttpURLConnection.HTTP_UNAVAILABLE) {
            return of("connect.busy", server, true);
        } else if (status >= HttpURLConnection.HTTP_INTERNAL_ERROR) {
            return of("connect.down", server, true);
        } else if (status / 100 == HttpURLConnection.HTTP_MULT_CHOICE / 100) {
            return of("connect.redirect", server, false);
        }
        return notFangkuai(server);
    }

    private static Disconnection of(String key, ServerAddress server, boolean temporary) {
        return new Disconnection(Message.of(key, server.authority()), temporary);
    }

    private static <T> Optional<T> cause(Throwable error, Class<T> type) {
        return Stream.iterate(error, Objects::nonNull, Throwable::getCause)
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }
}
