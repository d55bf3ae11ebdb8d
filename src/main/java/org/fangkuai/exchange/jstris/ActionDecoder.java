package org.fangkuai.exchange.jstris;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.fangkuai.board.Board;
import org.fangkuai.exchange.imported.Limits;
import org.fangkuai.rules.Time;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/** Reads the actions of a replay from their bits. */
final class ActionDecoder {
    static final int MAX_ACTIONS = 1_000_000;
    private static final int MAX_GARBAGE_ROWS = 100_000;
    private static final int TIME_BITS = 12;
    private static final int CODE_BITS = 4;
    private static final int PAUSE_BITS = 16;
    private static final int END_MARK = 4095;

    /** Times are stored modulo this many milliseconds. */
    private static final int TIME_CYCLE = 4094;

    private static final List<Action.Kind> KINDS = List.of(Action.Kind.values());

    /** The extended actions after the pause, which is number 0. None of them can be played. */
    private static final List<Message> EXTENDED = List.of(
            Message.of("jstris.pieceSet"),
            Message.of("jstris.movedPiece"),
            Message.of("jstris.randomiser"),
            Message.of("jstris.changedBoard"),
            Message.of("jstris.wideGarbage"));

    private final byte[] bytes;
    private int position;
    private int millis;
    private int drops;
    private int garbageRows;

    private ActionDecoder(byte[] bytes) {
        this.bytes = bytes;
    }

    /** Decodes all actions, so that a game beyond the limits is refused before any of it is played. */
    static List<Action> decode(String base64) {
        try {
            return new ActionDecoder(Base64.getDecoder().decode(withoutLineBreaks(base64))).actions();
        } catch (IllegalArgumentException notBase64) {
            throw damaged();
        }
    }

    static BadInputException damaged() {
        return new BadInputException("error.jstris.actions");
    }

    private static String withoutLineBreaks(String text) {
        return text.replace("\n", "").replace("\r", "").replace(" ", "");
    }

    private List<Action> actions() {
        List<Action> actions = new ArrayList<>();
        while (has(TIME_BITS + CODE_BITS)) {
            int time = read(TIME_BITS);
            Action.Kind kind = KINDS.get(read(CODE_BITS));
            if (time == END_MARK || !has(kind.detailBits())) {
                break;
            }
            advanceTo(time);
            Action action = new Action(millis, kind, read(kind.detailBits()));
            check(action);
            count(action, actions.size());
            actions.add(action);
        }
        return actions;
    }

    private void count(Action action, int earlier) {
        drops += action.kind() == Action.Kind.HARD_DROP ? 1 : 0;
        garbageRows += action.kind() == Action.Kind.GARBAGE ? action.garbageRows() : 0;
        if (drops > Limits.PIECES_PER_GAME) {
            throw Limits.tooManyPieces();
        }
        if (garbageRows > MAX_GARBAGE_ROWS) {
            throw new BadInputException("error.jstris.tooMuchGarbage", MAX_GARBAGE_ROWS);
        }
        if (earlier == MAX_ACTIONS) {
            throw new BadInputException("error.jstris.tooManyActions", MAX_ACTIONS);
        }
    }

    private void advanceTo(int timeInCycle) {
        int sameCycle = millis - millis % TIME_CYCLE + timeInCycle;
        millis = sameCycle < millis ? sameCycle + TIME_CYCLE : sameCycle;
        if (Time.millis(millis) > Limits.LONGEST_GAME) {
            throw Limits.gameTooLong();
        }
    }

    private void check(Action action) {
        if (action.kind() == Action.Kind.GARBAGE && action.garbageHole() >= Board.WIDTH) {
            throw damaged();
        }
        if (action.kind() != Action.Kind.EXTENDED) {
            return;
        }
        if (action.detail() > EXTENDED.size()) {
            throw damaged();
        }
        if (action.detail() > 0) {
            throw new BadInputException("error.jstris.uses", EXTENDED.get(action.detail() - 1));
        }
        millis += has(PAUSE_BITS) ? read(PAUSE_BITS) : 0;
    }

    private boolean has(int bits) {
        return position + bits <= bytes.length * Byte.SIZE;
    }

    /** Reads a number, high bit first. */
    private int read(int bits) {
        int number = 0;
        for (int end = position + bits; position < end; position++) {
            number = (number << 1) | ((bytes[position / Byte.SIZE] >> (Byte.SIZE - 1 - position % Byte.SIZE)) & 1);
        }
        return number;
    }
}
