package org.fangkuai.exchange.jstris;

import java.util.List;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.exchange.imported.BagQueue;
import org.fangkuai.exchange.imported.LogWriter;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.builtin.ImportedMode;
import org.fangkuai.replay.BoardLog;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.LastMove;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Time;

/** Plays the actions of a Jstris game. The replay has no score or attack, so those are counted by our own rules. */
final class Simulator {
    private static final int SPAWN_X = 4;

    private final JstrisSettings settings;
    private final GameSetup setup;
    private final RuleSet rules;
    private final LogWriter log = new LogWriter();
    private final BagQueue queue;
    private final Matrix matrix;
    private Placement piece;
    private LastMove lastMove = LastMove.NO_ROTATION;
    private boolean softDropping;
    private boolean holdUsed;

    Simulator(JstrisSettings settings) {
        this.settings = settings;
        setup = ImportedMode.jstris(settings.mode().kind(), settings.lines());
        rules = setup.spec().rules();
        queue = Bags.of(settings);
        matrix = new Matrix(settings, rules, log);
        piece = spawn(queue.next());
    }

    BoardLog play(List<Action> actions) {
        for (Action action : actions) {
            log.advanceTo(Time.millis(action.millis()));
            apply(action);
        }
        String identity = "jstris " + settings.seed();
        log.ended(matrix.outcome(), matrix.score());
        return log.toLog(setup, queue.dealt(), Player.UNNAMED, settings.startedAt(), identity);
    }

    /** Holding a key down to the wall is one press, and the replay has that press as the step before. */
    private void apply(Action action) {
        switch (action.kind()) {
            case LEFT -> tap(Button.LEFT);
            case RIGHT -> tap(Button.RIGHT);
            case LEFT_TO_WALL -> move(-1, 0, Board.WIDTH);
            case RIGHT_TO_WALL -> move(1, 0, Board.WIDTH);
            case REPEAT -> move(action.detail() == 0 ? -1 : 1, 0, 1);
            case CCW -> rotate(Button.CCW);
            case CW -> rotate(Button.CW);
            case HALF -> rotate(Button.HALF);
            case HARD_DROP -> hardDrop();
            case TOGGLE_SOFT_DROP -> toggleSoftDrop();
            case FALL -> fall();
            case HOLD -> hold();
            case GARBAGE -> raise(action);
            case SOLID_ROW -> raiseFloor();
            case WARNING_BAR, EXTENDED -> {}
        }
    }

    private void tap(Button button) {
        log.pressed(button);
        move(button.columns(), 0, 1);
    }

    private void move(int dx, int dy, int maxSteps) {
        slide(dx, dy, maxSteps);
        log.moved(piece);
    }

    private void slide(int dx, int dy, int maxSteps) {
        for (int step = 0; step < maxSteps && matrix.fits(piece.moved(dx, dy)); step++) {
            piece = piece.moved(dx, dy);
            lastMove = LastMove.NO_ROTATION;
        }
    }

    private void rotate(Button button) {
        log.pressed(button);
        List<Placement> attempts = rules.rotation().attempts(piece, button.quarterTurns(), KickStyle.SRS);
        for (int index = 0; index < attempts.size(); index++) {
            if (matrix.fits(attempts.get(index))) {
                piece = attempts.get(index);
                lastMove = rules.rotation().kicks().lastMove(button.quarterTurns(), index);
                log.moved(piece);
                return;
            }
        }
    }

    private void toggleSoftDrop() {
        softDropping = !softDropping;
        if (softDropping) {
            log.pressed(Button.DOWN);
        }
    }

    private void fall() {
        int from = piece.y();
        move(0, -1, softDropping ? settings.softDropRows() : 1);
        matrix.award(softDropping ? (from - piece.y()) * rules.scoring().softDropPoints() : 0);
    }

    private void hardDrop() {
        log.pressed(Button.DROP);
        int from = piece.y();
        slide(0, -1, Integer.MAX_VALUE);
        matrix.award((from - piece.y()) * rules.scoring().hardDropPoints());
        log.hardDropped(piece);
        matrix.lock(piece, lastMove);
        holdUsed = false;
        piece = spawn(queue.next());
    }

    private void hold() {
        log.pressed(Button.HOLD);
        if (!holdUsed) {
            holdUsed = true;
            log.held();
            piece = spawn(queue.hold(piece.piece()));
        }
    }

    private Placement spawn(Piece next) {
        Placement inTopRow = rules.rotation().spawnShape(next).at(SPAWN_X, matrix.top() - 1);
        Placement spawned = matrix.fits(inTopRow) ? inTopRow : inTopRow.moved(0, 1);
        lastMove = LastMove.NO_ROTATION;
        log.spawned(spawned);
        return spawned;
    }

    private void raise(Action garbage) {
        matrix.raise(garbage.garbageRows(), garbage.garbageHole());
        liftOutOfStack();
    }

    /** The piece stays where it is while the floor rises, so it is one row lower on the board. */
    private void raiseFloor() {
        matrix.raiseFloor();
        piece = piece.moved(0, -1);
        liftOutOfStack();
    }

    private void liftOutOfStack() {
        while (!matrix.fits(piece)) {
            piece = piece.moved(0, 1);
        }
        log.moved(piece);
    }
}
