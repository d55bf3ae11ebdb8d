package org.fangkuai.room.protocol;

import org.fangkuai.mode.builtin.RoomMode;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.rules.Time;

/** The numbers of the protocol, which both sides rely on. Times are in microseconds. */
public final class Limits {
    public static final int PROTOCOL_VERSION = 1;

    public static final int MIN_PLAYERS = RoomMode.MIN_PLAYERS;
    public static final int MAX_PLAYERS = RoomMode.MAX_PLAYERS;

    /** Players and spectators together. */
    public static final int MAX_MEMBERS = 24;

    public static final int MAX_FIRST_TO = RoomMode.MAX_FIRST_TO;
    public static final int MAX_NAME_LENGTH = ReplayInfo.MAX_NAME_LENGTH;
    public static final int MAX_CHAT_LENGTH = 200;
    public static final int MAX_PING_MILLIS = 9999;

    /** The size of one message in UTF-8, in either direction. */
    public static final int MAX_MESSAGE_BYTES = 16 * 1024;

    public static final int MAX_BATCH_INPUTS = 400;

    /** How far a stamp may be ahead of the server's clock, which allows for clocks that drift. */
    public static final long MAX_AHEAD = Time.SECOND;

    /** How far a connected player's board may be behind the server's clock, and how long garbage may wait to be taken. */
    public static final long MAX_LAG = 3 * Time.SECOND;

    /** How long a client tries to come back after its connection has dropped. */
    public static final long RECONNECT_TIME = 15 * Time.SECOND;

    /** A seat is held a little longer than its client tries, so that the last try has time to arrive. */
    public static final long SEAT_HELD = RECONNECT_TIME + Time.SECOND;

    /** The lag at which a board is forfeited, however often its player reconnects. */
    public static final long FORFEIT_LAG = MAX_LAG + SEAT_HELD + MAX_LAG;

    /** How long the server waits for any message. A client pings every second. */
    public static final long MAX_SILENCE = 10 * Time.SECOND;

    /** How long a room stays open while its members do nothing but ping. */
    public static final long MAX_IDLE = 60 * 60 * Time.SECOND;

    public static final long LONGEST_ROUND = 20 * 60 * Time.SECOND;

    /** No stamp can be later than this. */
    public static final long LAST_STAMP = LONGEST_ROUND + FORFEIT_LAG;

    private static final int INPUTS_AT_ONCE = 1000;
    private static final int INPUTS_PER_SECOND = 60;

    private Limits() {}

    /** Returns how many inputs a board may have had by a moment of its round. */
    public static int maxInputsBy(long time) {
        return (int) (INPUTS_AT_ONCE + INPUTS_PER_SECOND * time / Time.SECOND);
    }
}
