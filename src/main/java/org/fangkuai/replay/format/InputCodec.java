package org.fangkuai.replay.format;

import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.engine.Input;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.RefereeInput;
import org.fangkuai.replay.Entry;
import org.fangkuai.replay.Replay;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Time;
import org.fangkuai.text.BadInputException;

/**
 * Reads and writes the entries of a replay file. Each entry starts with one number that packs the milliseconds since
 * the previous entry and a code, so most entries take two bytes.
 */
final class InputCodec {
    private static final List<Button> BUTTONS = List.of(
            Button.LEFT, Button.RIGHT, Button.DOWN, Button.DROP, Button.CW, Button.CCW, Button.HALF, Button.HOLD);

    /** The inputs that need no data beyond their code, indexed by code. */
    private static final List<Input> PLAIN = Stream.<Stream<Input>>of(
                    BUTTONS.stream().map(PlayerInput.Press::new),
                    BUTTONS.stream().map(PlayerInput.Release::new),
                    Stream.of(new PlayerInput.ReleaseAll(), new PlayerInput.End()))
            .flatMap(inputs -> inputs)
            .toList();

    private static final int DIFFICULTY = 18;
    private static final int HANDLING = 19;
    private static final int ATTACK = 20;
    private static final int CHECK = 21;

    /** A code that only advances the time, in milliseconds. */
    private static final int WAIT = 22;

    /** A code that only advances the time, in microseconds. */
    private static final int WAIT_MICROS = 23;

    /** A prefix that gives the next input to the second seat. An input without a prefix is for the first seat. */
    private static final int SECOND_SEAT = 24;

    /**
     * A prefix that gives the next input to any seat. The seat's number comes between the prefix and the input's code.
     */
    private static final int SEAT = 25;

    private static final int WIN = 26;
    private static final int UNDO = 27;
    private static final int GARBAGE = 28;

    private static final int CODE_BITS = 5;
    private static final int MAX_ATTACK = 40;

    private InputCodec() {}

    /** Writes the entries between two moments. */
    static void write(ByteWriter out, long from, List<Entry> entries, long to) {
        long time = from;
        for (Entry entry : entries) {
            if (entry instanceof Entry.Stamped stamped) {
                write(out, entry.time() - time, stamped);
            } else {
                token(out, entry.time() - time, CHECK).word(((Entry.Check) entry).hash());
            }
            time = entry.time();
        }
        token(out, to - time, WAIT);
    }

    /** Reads entries into a list, and returns the game time that they reach. */
    static long read(ByteReader in, long from, int seats, List<Entry> entries) {
        long time = from;
        while (in.hasMore()) {
            long token = in.number(Replay.LONGEST << CODE_BITS);
            int code = (int) (token & ((1 << CODE_BITS) - 1));
            time += (token >> CODE_BITS) * (code == WAIT_MICROS ? 1 : Time.MILLISECOND);
            if (code == CHECK) {
                entries.add(new Entry.Check(time, in.word()));
            } else if (code != WAIT && code != WAIT_MICROS) {
                Entry.Stamped entry = readStamped(in, time, code);
                if (entry.seat() >= seats) {
                    throw in.damaged();
                }
                entries.add(entry);
            }
            if (time > Replay.LONGEST || entries.size() > Replay.MAX_ENTRIES) {
                throw new BadInputException("error.replay.tooLong", Replay.MAX_HOURS, Replay.MAX_ENTRIES);
            }
        }
        return time;
    }

    private static void write(ByteWriter out, long delay, Entry.Stamped entry) {
        switch (entry.seat()) {
            case 0 -> write(out, delay, entry.input());
            case 1 -> write(token(out, delay, SECOND_SEAT), 0, entry.input());
            default -> write(token(out, delay, SEAT).number(entry.seat()), 0, entry.input());
        }
    }

    private static void write(ByteWriter out, long delay, Input input) {
        if (input instanceof PlayerInput.SetDifficulty change) {
            HeaderCodec.write(token(out, delay, DIFFICULTY), change.difficulty());
        } else if (input instanceof PlayerInput.SetHandling change) {
            HeaderCodec.write(token(out, delay, HANDLING), change.handling());
        } else if (input instanceof RefereeInput.Attack attack) {
            token(out, delay, ATTACK).number(attack.rows());
        } else if (input instanceof RefereeInput.Garbage garbage) {
            token(out, delay, GARBAGE).number(garbage.rows()).number(garbage.hole());
        } else if (input instanceof PlayerInput.Undo) {
            token(out, delay, UNDO);
        } else {
            token(out, delay, input instanceof RefereeInput.Win ? WIN : PLAIN.indexOf(input));
        }
    }

    private static Entry.Stamped readStamped(ByteReader in, long time, int code) {
        if (code != SECOND_SEAT && code != SEAT) {
            return new Entry.Stamped(time, 0, readInput(in, code));
        }
        int seat = code == SECOND_SEAT ? 1 : in.integer(Integer.MAX_VALUE);
        return new Entry.Stamped(time, seat, readInput(in, in.integer(GARBAGE)));
    }

    private static Input readInput(ByteReader in, int code) {
        if (code < PLAIN.size()) {
            return PLAIN.get(code);
        }
        return switch (code) {
            case DIFFICULTY -> new PlayerInput.SetDifficulty(HeaderCodec.readDifficulty(in));
            case HANDLING -> new PlayerInput.SetHandling(HeaderCodec.readHandling(in));
            case WIN -> new RefereeInput.Win();
            case UNDO -> new PlayerInput.Undo();
            case ATTACK -> new RefereeInput.Attack(in.integer(MAX_ATTACK));
            case GARBAGE -> readGarbage(in);
            default -> throw in.damaged();
        };
    }

    private static Input readGarbage(ByteReader in) {
        int rows = in.integer(RefereeInput.Garbage.MAX_ROWS);
        if (rows == 0) {
            throw in.damaged();
        }
        return new RefereeInput.Garbage(rows, in.integer(Board.WIDTH - 1));
    }

    private static ByteWriter token(ByteWriter out, long delay, int code) {
        if (delay % Time.MILLISECOND != 0) {
            out.number((delay % Time.MILLISECOND) << CODE_BITS | WAIT_MICROS);
        }
        return out.number((delay / Time.MILLISECOND) << CODE_BITS | code);
    }
}
