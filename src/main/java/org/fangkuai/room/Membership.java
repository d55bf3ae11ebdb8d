package org.fangkuai.room;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Optional;
import java.util.OptionalLong;
import org.fangkuai.mode.Opponent;
import org.fangkuai.room.protocol.Member;
import org.fangkuai.room.protocol.RoundStart;
import org.fangkuai.rules.Handling;

/** A member as the server keeps it, with what the others are not told. */
final class Membership {
    private final int id;
    private final String name;
    private final Optional<Opponent> bot;
    private final String secret;
    private OptionalLong connection = OptionalLong.empty();

    /** When the member last connected, or lost the connection. */
    private long since;

    private long heardAt;
    private boolean seated;

    /** The handling for the next round, once the member is ready for it. */
    private Optional<Handling> readyWith = Optional.empty();

    private int wins;
    private int ping;

    Membership(int id, String name, Optional<Opponent> bot, String secret, long now) {
        this.id = id;
        this.name = name;
        this.bot = bot;
        this.secret = secret;
        since = now;
    }

    int id() {
        return id;
    }

    String name() {
        return name;
    }

    String secret() {
        return secret;
    }

    /** The comparison takes the same time however much of the secret is right. */
    boolean hasSecret(String given) {
        return MessageDigest.isEqual(secret.getBytes(StandardCharsets.UTF_8), given.getBytes(StandardCharsets.UTF_8));
    }

    boolean isPerson() {
        return bot.isEmpty();
    }

    OptionalLong connection() {
        return connection;
    }

    void connect(long other, long now) {
        connection = OptionalLong.of(other);
        since = now;
        heardAt = now;
    }

    /** A round never starts for someone who is away. */
    void disconnect(long now) {
        connection = OptionalLong.empty();
        since = now;
        unready();
    }

    long connectedFor(long now) {
        return connection.isPresent() ? now - since : 0;
    }

    long awayFor(long now) {
        return connection.isPresent() ? 0 : now - since;
    }

    void heard(long now) {
        heardAt = now;
    }

    long silentFor(long now) {
        return connection.isPresent() ? now - heardAt : 0;
    }

    boolean isSeated() {
        return seated;
    }

    void setSeated(boolean value) {
        seated = value;
        unready();
    }

    boolean isReady() {
        return readyWith.isPresent();
    }

    void ready(Handling handling) {
        readyWith = Optional.of(handling).filter(any -> seated);
    }

    void unready() {
        readyWith = Optional.empty();
    }

    int wins() {
        return wins;
    }

    void setWins(int count) {
        wins = count;
    }

    int ping() {
        return ping;
    }

    void setPing(int millis) {
        ping = millis;
    }

    Member toMember() {
        return new Member(id, name, bot, seated, isReady(), connection.isPresent(), wins);
    }

    RoundStart.Seat toSeat() {
        return new RoundStart.Seat(id, name, bot, readyWith.orElseThrow());
    }
}
