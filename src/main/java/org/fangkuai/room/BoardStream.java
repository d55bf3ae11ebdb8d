package org.fangkuai.room;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.GameStart;
import org.fangkuai.room.protocol.Batch;
import org.fangkuai.room.protocol.CloseReason;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.ProtocolException;
import org.fangkuai.room.protocol.TimedInput;

/** One board of a round, with the inputs that have made it. The server and every client each keep one for each seat. */
final class BoardStream {
    /** The most that a player may send in the longest round, and the input with which the server ends the game. */
    private static final int MAX_INPUTS = Limits.maxInputsBy(Limits.LAST_STAMP) + 1;

    private final Game game;
    private final InputLog log = new InputLog();

    BoardStream(GameStart start) {
        game = start.newGame();
    }

    Snapshot snapshot() {
        return game.snapshot();
    }

    /** The time that the board has reached, which stops when its game is over. */
    long time() {
        return game.time();
    }

    boolean isOver() {
        return game.isOver();
    }

    int size() {
        return log.size();
    }

    List<Event> advanceTo(long time) {
        return game.advanceTo(time);
    }

    /** An input that comes after the game's end is not kept. */
    List<Event> apply(TimedInput timed) {
        List<Event> events = new ArrayList<>(game.advanceTo(timed.time()));
        if (!game.isOver()) {
            events.addAll(game.apply(timed.time(), timed.input()));
            log.add(timed);
        }
        return events;
    }

    /**
     * Plays a batch from the other side.
     *
     * @throws ProtocolException if it does not carry on where this stream is; nothing has then been played
     */
    List<Event> play(Batch batch) {
        check(batch);
        List<Event> events = new ArrayList<>();
        for (TimedInput timed : batch.inputs()) {
            events.addAll(apply(timed));
        }
        events.addAll(advanceTo(batch.until()));
        return events;
    }

    /** Returns the inputs from an index on, as many as fit in one message. */
    Batch since(int from) {
        int to = Math.min(size(), from + Limits.MAX_BATCH_INPUTS);
        List<TimedInput> inputs = log.between(from, to);
        return new Batch(
                from,
                inputs,
                to == size() ? time() : inputs.get(inputs.size() - 1).time());
    }

    List<TimedInput> first(int count) {
        return log.between(0, count);
    }

    private void check(Batch batch) {
        if (batch.from() != size()) {
            throw new ProtocolException(CloseReason.BAD_STAMP, "inputs are missing or repeated");
        }
        long latest = time();
        boolean inOrder = true;
        for (TimedInput timed : batch.inputs()) {
            inOrder &= timed.time() >= latest;
            latest = timed.time();
        }
        if (!inOrder || batch.until() < latest) {
            throw new ProtocolException(CloseReason.BAD_STAMP, "a stamp runs backwards");
        }
        if (size() + batch.inputs().size() > MAX_INPUTS) {
            throw new ProtocolException(CloseReason.TOO_FAST, "too many inputs");
        }
    }
}
