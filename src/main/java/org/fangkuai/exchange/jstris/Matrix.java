package org.fangkuai.exchange.jstris;

import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Row;
import org.fangkuai.engine.Counters;
import org.fangkuai.engine.Outcome;
import org.fangkuai.exchange.imported.LogWriter;
import org.fangkuai.position.Lock;
import org.fangkuai.position.Move;
import org.fangkuai.rules.ComboState;
import org.fangkuai.rules.LastMove;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.text.BadInputException;

/**
 * The stack of a Jstris game, with its totals. A solid row is a higher floor, so it is not part of the board, which
 * loses a row at the top in its place.
 */
final class Matrix {
    private static final int VISIBLE_ROWS = 20;
    private static final int PERFECT_CLEAR_LINES = 4;

    private final JstrisSettings settings;
    private final RuleSet rules;
    private final LogWriter log;
    private Board board = Board.EMPTY;
    private Counters counters = new Counters(0, 0, 0, 0, ComboState.NONE);
    private long dropPoints;
    private int top = VISIBLE_ROWS;
    private int linesLeft;
    private int locksAboveTheTop;

    Matrix(JstrisSettings settings, RuleSet rules, LogWriter log) {
        this.settings = settings;
        this.rules = rules;
        this.log = log;
        setLinesLeft(settings.mode() == JstrisMode.PERFECT_CLEARS ? PERFECT_CLEAR_LINES : settings.lines());
    }

    /** The lowest row above the visible ones. Nothing collides from here up. */
    int top() {
        return top;
    }

    boolean fits(Placement piece) {
        for (Cell cell : piece.shape().cells()) {
            int x = piece.x() + cell.x();
            int y = piece.y() + cell.y();
            if (y < top ? !board.isFree(x, y) : x < 0 || x >= Board.WIDTH) {
                return false;
            }
        }
        return true;
    }

    long score() {
        return counters.score() + dropPoints;
    }

    void award(int points) {
        dropPoints += points;
    }

    void lock(Placement piece, LastMove lastMove) {
        // Jstris ends a game when a piece locks above the board. A replay that goes on and on is not what was played.
        if (locksAboveTheTop > 1) {
            throw new BadInputException("error.jstris.playsOn");
        }
        board = log.lose(
                board,
                piece.cells().stream()
                        .filter(cell -> !board.isFree(cell.x(), cell.y()))
                        .toList());
        Move move = new Move(piece, rules.scoring().spin(board, piece, lastMove), false);
        Lock lock = Lock.of(rules, board, move, counters.comboState(), counters.pieces());
        LineClear clear = lock.clear();
        int attack = rules.scoring().attack(clear);
        counters = counters.afterLock(clear, rules);
        log.locked(move.spin(), score(), attack, attack);
        board = log.crop(lock.board(), top + 1 - clear.lines());
        locksAboveTheTop += piece.bottom() >= top ? 1 : 0;
        countLines(lock);
    }

    void raise(int rows, int hole) {
        for (int row = 0; row < rows; row++) {
            board = log.raise(board, Row.garbage(hole));
        }
        board = log.crop(board, top + 1);
    }

    void raiseFloor() {
        if (top == 0) {
            throw new BadInputException("error.jstris.playsOn");
        }
        top--;
        board = log.crop(board, top + 1);
    }

    /** A replay does not say how its game ended, so this goes by the last board. */
    Outcome outcome() {
        if (settings.lines() > 0 && linesLeft == 0) {
            return Outcome.FINISHED;
        }
        if (locksAboveTheTop > 0) {
            return Outcome.LOST;
        }
        return switch (settings.mode()) {
            case ULTRA -> Outcome.FINISHED;
            case SURVIVAL -> Outcome.LOST;
            case PERFECT_CLEARS -> board.height() > 0 ? Outcome.FAILED : Outcome.ENDED;
            default -> Outcome.ENDED;
        };
    }

    private void countLines(Lock lock) {
        int lines = lock.clear().lines();
        switch (settings.mode()) {
            case SPRINT -> setLinesLeft(linesLeft - lines);
            case CHEESE ->
                setLinesLeft(
                        linesLeft - lock.filled().garbageRows() + lock.board().garbageRows());
            case PERFECT_CLEARS -> setLinesLeft(lock.clear().perfect() ? PERFECT_CLEAR_LINES : linesLeft - lines);
            default -> {}
        }
    }

    private void setLinesLeft(int lines) {
        if (Math.max(0, lines) != linesLeft) {
            linesLeft = Math.max(0, lines);
            log.linesLeft(linesLeft);
        }
    }
}
