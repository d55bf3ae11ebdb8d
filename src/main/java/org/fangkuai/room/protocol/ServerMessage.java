package org.fangkuai.room.protocol;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.RefereeInput;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** What a room may say to a client. A message about a round is about the latest {@link Round} before it. */
public sealed interface ServerMessage {
    /** The answer to a hello. {@code clock} is the time since the room was opened. */
    record Welcome(int member, String secret, long clock) implements ServerMessage {}

    /**
     * The room, whenever it has changed.
     *
     * @param playing whether a round is running
     * @param round the number of the latest round of the current match, or 0 before the first
     */
    record State(RoomSettings settings, int host, List<Member> members, boolean playing, int round)
            implements ServerMessage {
        public State {
            members = List.copyOf(members);
        }

        public Optional<Member> member(int id) {
            return members.stream().filter(member -> member.id() == id).findFirst();
        }

        public List<Member> players() {
            return members.stream().filter(Member::seated).toList();
        }

        /** Who has won the match, if anyone has. The next round then begins a rematch. */
        public Optional<Member> matchWinner() {
            return members.stream()
                    .filter(member -> member.wins() >= settings.firstTo())
                    .findFirst();
        }
    }

    /** The answer to a ping, with each member's ping in milliseconds. */
    record Pong(long sent, long clock, Map<Integer, Integer> pings) implements ServerMessage {
        public Pong {
            pings = Map.copyOf(pings);
        }
    }

    /** A line of chat. The lines of a room are numbered from 1. */
    record Chat(int number, int member, String name, String text) implements ServerMessage {}

    /** A request was not carried out. The connection stays open. */
    record Declined(Cause cause) implements ServerMessage {
        /** Why a request was declined. */
        public enum Cause {
            NOT_HOST,
            NO_SEAT,
            /** The server plays as many bots as it may. */
            NO_BOT,
            ROUND_RUNNING,
            CHAT_TOO_FAST
        }

        public Message message() {
            return Message.of("declined." + Names.of(cause));
        }
    }

    /**
     * A round begins, or goes on for a client that has just arrived.
     *
     * @param accepted how many inputs of the client's own board the server has
     */
    record Round(RoundStart start, int accepted) implements ServerMessage {}

    /** What has happened on another board. */
    record Inputs(int seat, Batch batch) implements ServerMessage {}

    /** Garbage from a seat, for the client to put into its own stream. A board's attacks are numbered from 0. */
    record Attack(int number, int from, RefereeInput.Garbage garbage) implements ServerMessage {}

    /** The seat that the client's next attack goes to, and whether the client chose it. */
    record Target(int seat, boolean chosen) implements ServerMessage {}

    /** The server has ended the client's board at a time, after {@code count} of its inputs. Later inputs do not count. */
    record Stop(int count, long time, boolean won) implements ServerMessage {
        public TimedInput input() {
            return new TimedInput(time, won ? new RefereeInput.Win() : new PlayerInput.End());
        }
    }

    /** The round is over, and the client has been sent all of it. */
    record Result(List<Standing> standings) implements ServerMessage {
        public Result {
            standings = List.copyOf(standings);
        }

        /** The seat that is first alone. A shared first place is a draw. */
        public OptionalInt winner() {
            int[] first = IntStream.range(0, standings.size())
                    .filter(seat -> standings.get(seat).place() == 1)
                    .toArray();
            return first.length == 1 ? OptionalInt.of(first[0]) : OptionalInt.empty();
        }
    }
}
