package org.fangkuai.exchange.tetrio;

import java.util.Optional;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Row;
import org.fangkuai.exchange.imported.LogWriter;
import org.fangkuai.position.Lock;
import org.fangkuai.position.Move;
import org.fangkuai.rules.ComboState;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Spin;

/** The stack, and all that follows from a lock: lines, score, attack and rising garbage. */
final class Playfield {
    private final GameOptions options;
    private final RuleSet rules;
    private final Speed speed;
    private final LogWriter log;
    private final Inbox inbox;
    private final Attacks attacks;
    private Board board = Board.EMPTY;
    private ComboState comboState = ComboState.NONE;
    private long score;
    private int pieces;
    private int lines;
    private int garbageCleared;
    private boolean isOver;

    Playfield(GameOptions options, RuleSet rules, Speed speed, LogWriter log, long playedAt) {
        this.options = options;
        this.rules = rules;
        this.speed = speed;
        this.log = log;
        inbox = new Inbox(options, playedAt);
        attacks = new Attacks(options, inbox, playedAt);
    }

    Board board() {
        return board;
    }

    long score() {
        return score;
    }

    Totals totals() {
        return new Totals(
                pieces, lines, attacks.total(), garbageCleared, Optional.of(BoardText.formatWithPieces(board)));
    }

    boolean isOver() {
        return isOver;
    }

    void topOut() {
        isOver = true;
    }

    boolean hasJustCleared() {
        return comboState.clears() > 0;
    }

    void startFrame(int frame) {
        speed.startFrame(frame);
        attacks.startFrame(frame);
    }

    void award(int points) {
        score += points;
    }

    void receive(GameEvent.Attack attack) {
        attacks.receive(attack);
        log.incoming(inbox.rows());
    }

    void confirm(GameEvent.Confirmation confirmation) {
        inbox.confirm(confirmation);
    }

    void lock(Placement piece, Spin spin, int frame) {
        Lock lock = Lock.of(rules, board, new Move(piece, spin, false), comboState, pieces++);
        LineClear clear = lock.clear();
        board = lock.board();
        comboState = comboState.after(clear);
        lines += clear.lines();
        garbageCleared += lock.filled().garbageRows() - board.garbageRows();
        speed.addLines(clear.lines());
        score += rules.scoring().points(clear, speed.level(), speed.level());

        int attackBefore = attacks.total();
        int sentBefore = attacks.sent();
        if (clear.lines() > 0) {
            attacks.afterClear(clear, pieces);
        }
        log.locked(spin, score, attacks.total() - attackBefore, attacks.sent() - sentBefore);
        if (clear.lines() == 0) {
            letGarbageRise(frame);
        }
        log.incoming(inbox.rows());
        isOver |= isLockOut(piece) || (options.lines() > 0 && lines >= options.lines());
    }

    private boolean isLockOut(Placement piece) {
        GameOptions.Locking locking = options.locking();
        return locking.lockOut()
                && piece.bottom() >= rules.bounds().visibleRows()
                && !(locking.clutch() && hasJustCleared());
    }

    private void letGarbageRise(int frame) {
        for (int risen = 1; risen <= options.garbage().cap() && !isOver; risen++) {
            Optional<Row> row = inbox.takeDueRow(frame);
            if (row.isEmpty()) {
                return;
            }
            board = log.raise(board, row.get());
            isOver = board.height() > rules.bounds().rows();
            board = log.crop(board, rules.bounds().rows());
        }
    }
}
