package org.fangkuai.learn.task;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.LastMove;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.text.Names;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fewest taps that make a move, if no time passes between them. A tap of soft drop moves the piece one row.
 * Under rules without a hard drop, soft drops take its place.
 */
public final class TapKeys {
    private static final List<Button> STEERING = List.of(Button.CW, Button.CCW, Button.LEFT, Button.RIGHT, Button.DOWN);

    /** Where the piece is after a tap. The spawn has no tap and nothing before it. */
    private record Tap(@Nullable Tap before, @Nullable Button button, Placement piece, LastMove lastMove) {
        List<Tap> fromSpawn() {
            List<Tap> taps = new ArrayList<>();
            for (Tap tap = this; tap != null; tap = tap.before) {
                taps.add(0, tap);
            }
            return taps;
        }
    }

    private final RuleSet rules;
    private final Board board;
    private final Move move;
    private final KickStyle kicks;
    private final Placement[] targets = new Placement[Orientation.values().length];

    /** For each orientation and button, the placements that the rotation tries from the origin. */
    private final Map<Integer, List<Placement>> rotations = new HashMap<>();

    private TapKeys(Position position, Move move, KickStyle kicks) {
        rules = position.rules();
        board = position.board();
        this.move = move;
        this.kicks = kicks;
        List<Cell> cells = move.placement().cells();
        for (Shape shape : rules.rotation().shapesOf(move.placement().piece())) {
            Placement target = shape.covering(cells);
            if (target.cells().equals(cells)) {
                targets[shape.orientation().ordinal()] = target;
            }
        }
    }

    /** Returns the taps that make exactly this move, with its spin, or empty if the piece cannot get there. */
    public static Optional<List<Button>> of(Position position, Move move, KickStyle kicks) {
        return search(position, move, kicks)
                .map(taps -> Stream.concat(
                                move.hold() ? Stream.of(Button.HOLD) : Stream.<Button>empty(),
                                taps.stream().skip(1).map(tap -> requireNonNull(tap.button())))
                        .toList());
    }

    /** Returns the placements that those taps take the piece through, from its spawn to its lock. */
    public static Optional<List<Placement>> path(Position position, Move move, KickStyle kicks) {
        return search(position, move, kicks)
                .map(taps -> taps.stream().map(Tap::piece).distinct().toList());
    }

    /**
     * Returns a line of moves as the {@code keys} of a scenario with SRS.
     *
     * @throws IllegalArgumentException if a move cannot be made
     */
    public static String format(Position start, List<Move> moves) {
        List<String> words = new ArrayList<>();
        Position position = start;
        for (Move move : moves) {
            of(position, move, KickStyle.SRS)
                    .orElseThrow(() -> new IllegalArgumentException(move + " cannot be reached"))
                    .forEach(button -> words.add(Names.of(button)));
            position = position.play(move);
        }
        return String.join(" ", words);
    }

    private static Optional<List<Tap>> search(Position position, Move move, KickStyle kicks) {
        return position.shapeOf(move)
                .flatMap(shape -> new TapKeys(position, move, kicks).searchFrom(shape))
                .map(Tap::fromSpawn);
    }

    private Optional<Tap> searchFrom(Shape shape) {
        Placement spawned = shape.at(rules.spawn().x(), rules.spawn().y());
        if (!fits(spawned)) {
            return Optional.empty();
        }
        Placement start = rules.spawn().stepsDown() && fits(spawned.moved(0, -1)) ? spawned.moved(0, -1) : spawned;
        Deque<Tap> waiting = new ArrayDeque<>(List.of(new Tap(null, null, start, LastMove.NO_ROTATION)));
        Set<Integer> seen = new HashSet<>();
        while (!waiting.isEmpty()) {
            Tap tap = waiting.remove();
            // A place that was seen before is still checked, because another way into it can make another spin.
            if (dropsIntoPlace(tap)) {
                return Optional.of(dropped(tap));
            }
            if (seen.add(key(tap.piece()))) {
                STEERING.forEach(button -> after(tap, button).ifPresent(waiting::add));
            }
        }
        return Optional.empty();
    }

    private Optional<Tap> after(Tap tap, Button button) {
        Placement from = tap.piece();
        if (button.quarterTurns() == 0) {
            Placement to = from.moved(button.columns(), button == Button.DOWN ? -1 : 0);
            return fits(to) ? Optional.of(new Tap(tap, button, to, LastMove.NO_ROTATION)) : Optional.empty();
        }
        List<Placement> attempts = rotations.computeIfAbsent(
                from.shape().orientation().ordinal() * 4 + button.quarterTurns(),
                unused -> rules.rotation().attempts(from.shape().at(0, 0), button.quarterTurns(), kicks));
        for (int index = 0; index < attempts.size(); index++) {
            Placement to = attempts.get(index).moved(from.x(), from.y());
            if (fits(to)) {
                LastMove lastMove = rules.rotation().kicks().lastMove(button.quarterTurns(), index);
                return Optional.of(new Tap(tap, button, to, lastMove));
            }
        }
        return Optional.empty();
    }

    private boolean dropsIntoPlace(Tap tap) {
        Placement piece = tap.piece();
        Placement target = targets[piece.shape().orientation().ordinal()];
        return target != null
                && target.x() == piece.x()
                && rules.bounds().landing(board, piece).y() == target.y()
                && rules.scoring().spin(board, target, piece.y() == target.y() ? tap.lastMove() : LastMove.NO_ROTATION)
                        == move.spin();
    }

    private Tap dropped(Tap tap) {
        Placement landing = rules.bounds().landing(board, tap.piece());
        if (rules.buttons().contains(Button.DROP)) {
            return new Tap(tap, Button.DROP, landing, tap.lastMove());
        }
        Tap lowered = tap;
        while (lowered.piece().y() > landing.y()) {
            lowered = after(lowered, Button.DOWN).orElseThrow();
        }
        return new Tap(lowered, Button.DOWN, landing, lowered.lastMove());
    }

    private boolean fits(Placement placement) {
        return rules.bounds().fits(board, placement);
    }

    private static int key(Placement piece) {
        return (piece.y() * 2 * Board.WIDTH + piece.x()) * 4
                + piece.shape().orientation().ordinal();
    }
}
