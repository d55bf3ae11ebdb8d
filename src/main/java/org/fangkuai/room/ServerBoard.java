package org.fangkuai.room;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.RefereeInput;
import org.fangkuai.mode.GameStart;
import org.fangkuai.room.protocol.Batch;
import org.fangkuai.room.protocol.CloseReason;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.ProtocolException;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.room.protocol.TimedInput;

/** One seat of a round as the server keeps it: the board, the garbage on its way there, and the player's target. */
final class ServerBoard {
    /** An attack that has not yet come back in its target's inputs. */
    private record Untaken(ServerMessage.Attack attack, long since) {}

    private final BoardStream stream;
    private final Deque<Untaken> untaken = new ArrayDeque<>();
    private int attacksTaken;
    private Optional<ServerMessage.Target> target = Optional.empty();
    private Optional<ServerMessage.Stop> stop = Optional.empty();

    ServerBoard(GameStart start) {
        stream = new BoardStream(start);
    }

    BoardStream stream() {
        return stream;
    }

    Optional<ServerMessage.Target> target() {
        return target;
    }

    void aimAt(ServerMessage.Target other) {
        target = Optional.of(other);
    }

    /** How many of the player's inputs have been accepted. */
    int accepted() {
        return stop.map(ServerMessage.Stop::count).orElse(stream.size());
    }

    /** What the player must be told again after a dropped connection. */
    List<ServerMessage> reminders() {
        return Stream.<Stream<? extends ServerMessage>>of(
                        untaken.stream().map(Untaken::attack), target.stream(), stop.stream())
                .<ServerMessage>flatMap(messages -> messages)
                .toList();
    }

    /** Plays the player's inputs, unless the batch breaks a rule. */
    List<Event> play(Batch batch, long clock) {
        if (batch.until() > clock + Limits.MAX_AHEAD) {
            throw new ProtocolException(CloseReason.AHEAD, "a stamp is ahead of the clock");
        }
        if (stream.size() + batch.inputs().size() > Limits.maxInputsBy(batch.until())) {
            throw new ProtocolException(CloseReason.TOO_FAST, "too many inputs so far");
        }
        int taken = countAttacksTaken(batch);
        List<Event> events = stream.play(batch);
        for (int count = 0; count < taken; count++) {
            untaken.remove();
        }
        attacksTaken += taken;
        return events;
    }

    ServerMessage.Attack attack(int from, RefereeInput.Garbage garbage, long clock) {
        ServerMessage.Attack attack = new ServerMessage.Attack(attacksTaken + untaken.size(), from, garbage);
        untaken.add(new Untaken(attack, clock));
        return attack;
    }

    /** Ends the game at the last moment that the server knows of. */
    ServerMessage.Stop stop(boolean won) {
        ServerMessage.Stop message = new ServerMessage.Stop(stream.size(), stream.time(), won);
        stream.apply(message.input());
        stop = Optional.of(message);
        return message;
    }

    /** Returns how the player is late by more than a limit, if they are. */
    Optional<CloseReason> lateness(long clock, long limit) {
        if (stream.isOver()) {
            return Optional.empty();
        }
        if (clock - stream.time() > limit) {
            return Optional.of(CloseReason.BEHIND);
        }
        return Optional.ofNullable(untaken.peek())
                .filter(oldest -> clock - oldest.since() > limit)
                .map(oldest -> CloseReason.GARBAGE_NOT_TAKEN);
    }

    /** The only referee's inputs that a player may send are the attacks on this board, unchanged and in order. */
    private int countAttacksTaken(Batch batch) {
        Iterator<Untaken> waiting = untaken.iterator();
        int taken = 0;
        for (TimedInput timed : batch.inputs()) {
            if (timed.input() instanceof RefereeInput input) {
                if (!waiting.hasNext() || !waiting.next().attack().garbage().equals(input)) {
                    throw new ProtocolException(CloseReason.FORGED, "an input that the server did not decide");
                }
                taken++;
            }
        }
        return taken;
    }
}
