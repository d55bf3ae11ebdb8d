package org.fangkuai.ui.online;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Opponent;
import org.fangkuai.replay.Entrant;
import org.fangkuai.room.Placing;
import org.fangkuai.room.protocol.Member;
import org.fangkuai.room.protocol.RoundStart;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.rules.Time;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Formats;

/** The words for things that several pages of a room show. */
final class RoomTexts {
    private RoomTexts() {}

    static Message name(Member member) {
        return name(member.id(), member.name(), member.bot());
    }

    static Message name(RoundStart.Seat seat) {
        return name(seat.member(), seat.name(), seat.bot());
    }

    static Message name(int member, String given, Optional<Opponent> bot) {
        return new Entrant(member, given, bot, Entrant.NO_PLACE).label();
    }

    /** The ping is unknown for the first second. */
    static Message ping(Map<Integer, Integer> pings, int member) {
        Integer millis = pings.get(member);
        return millis == null ? Message.NONE : Message.of("online.ping", Integer.toString(millis));
    }

    /** How far a board has got in a race. */
    static Message progress(ModeSpec spec, Snapshot board) {
        return switch (Placing.of(spec)) {
            case LAST_STANDING -> Message.NONE;
            case HIGHEST_SCORE ->
                Message.verbatim(Formats.count(board.counters().score()));
            case FASTEST ->
                board.outcome() == Outcome.FINISHED
                        ? Message.verbatim(Formats.stat(Stat.STOPWATCH, OptionalLong.of(board.elapsed())))
                        : Message.of("online.round.linesLeft", board.remaining());
        };
    }

    /** Whole seconds keep the last digit from jittering. */
    static Message pace(Snapshot board) {
        double seconds = Math.max(1, Math.rint((double) board.elapsed() / Time.SECOND));
        return Message.of(
                "online.round.pace",
                String.format(Locale.ROOT, "%.1f", board.counters().pieces() / seconds));
    }

    static Message line(ServerMessage.Chat chat) {
        return Message.of("online.chat.line", name(chat.member(), chat.name(), Optional.empty()), chat.text());
    }

    /** Puts a dot between the parts that are not empty. */
    static Message joined(Message... parts) {
        return Stream.of(parts)
                .filter(part -> !part.equals(Message.NONE))
                .reduce((left, right) -> Message.of("category.and", left, right))
                .orElse(Message.NONE);
    }
}
