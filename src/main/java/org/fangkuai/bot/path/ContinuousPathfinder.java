package org.fangkuai.bot.path;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Placement;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Gravity;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.LastMove;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Spin;
import org.fangkuai.rules.Time;
import org.jspecify.annotations.Nullable;

/**
 * The pathfinder for rules under which a press acts at once. It times a route to finish before gravity next moves the
 * piece.
 */
public final class ContinuousPathfinder implements Pathfinder {
    private static final List<Button> BUTTONS = List.of(Button.CW, Button.CCW, Button.LEFT, Button.RIGHT, Button.DOWN);
    private static final List<Button> WITH_HALF_TURNS =
            Stream.concat(BUTTONS.stream(), Stream.of(Button.HALF)).toList();
    private static final long LONGEST_GAP = Time.millis(200);
    private static final int SOFT_DROPS_PER_GAP = 6;
    private static final int ROWS_OF_GRACE = 3;

    /** A placement that the piece has reached, and the button presses that took it there from the step before. */
    private record Step(
            Placement at, LastMove lastMove, @Nullable Step before, Button button, int times) {}

    private final Snapshot game;
    private final RuleSet rules;
    private final MoveGenerators generators;
    private final long gap;
    private final MovementLimit movement;

    ContinuousPathfinder(Snapshot game, MoveGenerators generators, InputSpeed inputSpeed) {
        this.game = game;
        this.generators = generators;
        rules = game.rules();
        gap = Math.min(LONGEST_GAP, inputSpeed.gap());
        movement = game.dropInterval() == Gravity.INSTANT ? new MovementLimit.Grounded() : new MovementLimit.Free();
    }

    @Override
    public MovementLimit movement() {
        return movement;
    }

    @Override
    public List<Move> moves() {
        Placement piece = game.piece().orElseThrow();
        List<Move> moves = new ArrayList<>(generators.moves(game.board(), piece.shape(), piece, movement, false));
        if (game.pieceQueue().canHold()) {
            game.position()
                    .alternative()
                    .filter(other -> other.piece() != piece.piece())
                    .ifPresent(other -> moves.addAll(generators.moves(game.board(), other, null, movement, true)));
        }
        return moves;
    }

    /**
     * A person needs time to move a piece across the board. If the piece would fall far in that time, this keeps only
     * the moves that it can reach while falling, or by sliding along the stack when there is a lock delay.
     */
    @Override
    public List<Move> humanMoves() {
        Handling handling = game.liveSettings().handling();
        long delay = Time.millis(handling.das());
        long repeat = Time.millis(handling.arr());
        if (game.dropInterval() * ROWS_OF_GRACE > delay + repeat * Board.WIDTH / 2) {
            return moves();
        }
        MovementLimit byHand = rules.timing().hasLockDelay()
                ? new MovementLimit.Grounded()
                : MovementLimit.Falling.of(game.dropInterval(), delay, repeat);
        List<Move> all = moves();
        List<Move> reached = all.stream()
                .map(move -> rules.rotation().spawnShape(move.placement().piece()))
                .distinct()
                .flatMap(shape -> generators.moves(game.board(), shape, null, byHand, false).stream())
                .toList();
        List<Move> within = all.stream()
                .filter(move -> reached.stream().anyMatch(other -> other.covers(move.placement())))
                .toList();
        return within.isEmpty() ? all : within;
    }

    @Override
    public Optional<Route> route(Move move) {
        List<Route.Press> holding = new ArrayList<>();
        Game copy = new Game(game);
        if (move.hold()) {
            tap(holding, game.time(), Button.HOLD);
            holding.forEach(press -> copy.apply(press.time(), press.input()));
        }
        Snapshot ready = copy.snapshot();
        return ready.piece()
                .flatMap(from -> straight(from, move)
                        .or(() -> search(from, move, BUTTONS))
                        .or(() -> rules.buttons().contains(Button.HALF)
                                ? search(from, move, WITH_HALF_TURNS)
                                : Optional.empty()))
                .map(buttons -> timed(holding, buttons, ready))
                .filter(presses -> Route.outcome(game, presses)
                        .filter(lock -> move.covers(lock.piece()))
                        .isPresent())
                .map(presses -> new Route(move, presses));
    }

    /** Tries the simple route that most moves have: rotate, shift, then drop. */
    private Optional<List<Button>> straight(Placement from, Move move) {
        for (List<Button> rotations :
                List.of(List.<Button>of(), List.of(Button.CW), List.of(Button.CCW), List.of(Button.CW, Button.CW))) {
            Optional<Step> step = Optional.of(origin(from));
            for (Button rotate : rotations) {
                step = step.flatMap(before -> press(before, rotate, false));
            }
            step = step.filter(
                    rotated -> rotated.at.shape().hasOutline(move.placement().cells()));
            int columns = step.map(
                            rotated -> Cell.corner(move.placement().cells()).x()
                                    - Cell.corner(rotated.at.cells()).x())
                    .orElse(0);
            for (int shift = 0; shift < Math.abs(columns); shift++) {
                step = step.flatMap(before -> press(before, columns < 0 ? Button.LEFT : Button.RIGHT, false));
            }
            if (step.filter(last -> makes(last, move)).isPresent()) {
                return step.map(ContinuousPathfinder::buttons);
            }
        }
        return Optional.empty();
    }

    private Optional<List<Button>> search(Placement from, Move move, List<Button> buttons) {
        return search(from, move, buttons, /* rowByRow= */ false)
                .or(() -> search(from, move, buttons, /* rowByRow= */ true));
    }

    /** Searches breadth first for the buttons that make a move. A soft drop goes all the way down, unless
     * {@code rowByRow} is set for a move that needs a stop on the way.
     */
    private Optional<List<Button>> search(Placement from, Move move, List<Button> buttons, boolean rowByRow) {
        Set<Placement> seen = new HashSet<>(Set.of(from));
        Deque<Step> open = new ArrayDeque<>(List.of(origin(from)));
        while (!open.isEmpty()) {
            Step step = open.remove();
            for (Button button : buttons) {
                Optional<Step> next = press(step, button, rowByRow);
                if (next.filter(last -> makes(last, move)).isPresent()) {
                    return next.map(ContinuousPathfinder::buttons);
                }
                next.filter(fresh -> seen.add(fresh.at)).ifPresent(open::add);
            }
        }
        return Optional.empty();
    }

    private Optional<Step> press(Step from, Button button, boolean rowByRow) {
        if (button == Button.DOWN) {
            int rows = Math.min(
                    rowByRow ? 1 : Integer.MAX_VALUE,
                    from.at.y() - landing(from.at).y());
            return rows == 0
                    ? Optional.empty()
                    : Optional.of(new Step(from.at.moved(0, -rows), LastMove.NO_ROTATION, from, button, rows));
        }
        List<Placement> attempts = button.columns() != 0
                ? List.of(from.at.moved(button.columns(), 0))
                : rules.rotation()
                        .attempts(
                                from.at,
                                button.quarterTurns(),
                                game.liveSettings().handling().kicks());
        for (int index = 0; index < attempts.size(); index++) {
            Placement to = attempts.get(index);
            if (rules.bounds().fits(game.board(), to)) {
                Placement at = movement instanceof MovementLimit.Grounded ? landing(to) : to;
                boolean rotated = button.columns() == 0 && at.y() == to.y();
                return Optional.of(new Step(
                        at,
                        rotated
                                ? rules.rotation().kicks().lastMove(button.quarterTurns(), index)
                                : LastMove.NO_ROTATION,
                        from,
                        button,
                        1));
            }
        }
        return Optional.empty();
    }

    private boolean makes(Step step, Move move) {
        if (move.spin() == Spin.NONE) {
            return move.covers(landing(step.at));
        }
        return move.covers(step.at) && rules.scoring().spin(game.board(), step.at, step.lastMove) == move.spin();
    }

    private List<Route.Press> timed(List<Route.Press> holding, List<Button> buttons, Snapshot ready) {
        long untilGravity = requireNonNull(ready.falling()).steppedAt() + ready.dropInterval() - ready.time() - 1;
        long pause = Math.max(0, Math.min(gap, untilGravity / (buttons.size() + 1))) / Time.MILLISECOND;
        List<Route.Press> presses = new ArrayList<>(holding);
        long time = ready.time();
        for (Button button : buttons) {
            time += Time.millis(button == Button.DOWN ? pause / SOFT_DROPS_PER_GAP : pause);
            tap(presses, time, button);
        }
        time += Time.millis(pause);
        if (rules.buttons().contains(Button.DROP)) {
            tap(presses, time, Button.DROP);
        } else {
            softDropUntilLock(presses, time);
        }
        return presses;
    }

    /** Without a hard drop, soft drop is held until the piece locks. If it never does, the route will be rejected. */
    private void softDropUntilLock(List<Route.Press> presses, long time) {
        presses.add(new Route.Press(time, new PlayerInput.Press(Button.DOWN)));
        Game copy = new Game(game);
        presses.forEach(press -> copy.apply(press.time(), press.input()));
        int locked = game.counters().pieces();
        while (!copy.isOver() && copy.snapshot().counters().pieces() == locked && copy.due() < Time.NEVER) {
            copy.advanceTo(copy.due());
        }
        presses.add(new Route.Press(Math.max(time, copy.time()), new PlayerInput.Release(Button.DOWN)));
    }

    private Placement landing(Placement piece) {
        return rules.bounds().landing(game.board(), piece);
    }

    private static Step origin(Placement at) {
        return new Step(at, LastMove.NO_ROTATION, null, Button.DROP, 0);
    }

    private static List<Button> buttons(Step last) {
        List<Button> buttons = new ArrayList<>();
        for (Step step = last; step != null; step = step.before) {
            buttons.addAll(0, Collections.nCopies(step.times, step.button));
        }
        return buttons;
    }

    private static void tap(List<Route.Press> presses, long time, Button button) {
        presses.add(new Route.Press(time, new PlayerInput.Press(button)));
        presses.add(new Route.Press(time, new PlayerInput.Release(button)));
    }
}
