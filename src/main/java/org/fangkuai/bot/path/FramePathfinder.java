package org.fangkuai.bot.path;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Placement;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.Timing;

/** The pathfinder for console timing. It tries each way of steering the piece on a copy of the game, frame by frame. */
public final class FramePathfinder implements Pathfinder {
    private static final List<Button> LAST_MOMENT = List.of(Button.LEFT, Button.RIGHT, Button.CW, Button.CCW);

    private final Snapshot game;
    private final Timing.Framed timing;
    private final int framesPerTap;
    private final Map<List<Cell>, Route> routes = new LinkedHashMap<>();

    FramePathfinder(Snapshot game, Timing.Framed timing, MoveGenerators generators, InputSpeed inputSpeed) {
        this.game = game;
        this.timing = timing;
        framesPerTap = inputSpeed.tapsPerSecond() == InputSpeed.AUTO_SHIFT
                ? 0
                : (int) Math.ceil(60.0 / inputSpeed.tapsPerSecond());
        Placement piece = game.piece().orElseThrow();
        for (Move move : generators.moves(game.board(), piece.shape(), piece, new MovementLimit.Free(), false)) {
            ways(move.placement())
                    .map(way -> new FrameSimulation(game, timing, framesPerTap, way).play())
                    .filter(route -> move.covers(route.move().placement()))
                    .findFirst()
                    .ifPresent(route -> routes.put(move.placement().cells(), route));
        }
        if (routes.isEmpty()) {
            Route fall =
                    new FrameSimulation(game, timing, framesPerTap, new FrameSimulation.Way(piece, false, null)).play();
            routes.put(fall.move().placement().cells(), fall);
        }
    }

    @Override
    public List<Move> moves() {
        return routes.values().stream().map(Route::move).toList();
    }

    @Override
    public Optional<Route> route(Move move) {
        return Optional.ofNullable(routes.get(move.placement().cells()));
    }

    /** Assumes that auto shift is already charged. */
    @Override
    public MovementLimit movement() {
        long interval = timing.frame() * (framesPerTap == 0 ? timing.shiftRepeat() : framesPerTap);
        return MovementLimit.Falling.of(game.dropInterval(), interval, interval);
    }

    /**
     * Returns the ways to try for a target. An open target is approached directly, with the current auto shift charge
     * or with a new press. A target under an overhang is approached from one press away, with that press made at the
     * last moment.
     */
    private Stream<FrameSimulation.Way> ways(Placement target) {
        Stream<FrameSimulation.Way> straight =
                Stream.of(new FrameSimulation.Way(target, false, null), new FrameSimulation.Way(target, true, null));
        boolean hidden = target.cells().stream()
                .anyMatch(cell -> IntStream.range(cell.y(), game.board().height())
                        .anyMatch(y -> !game.board().isFree(cell.x(), y)));
        return hidden
                ? LAST_MOMENT.stream().map(button -> new FrameSimulation.Way(undo(target, button), false, button))
                : straight;
    }

    private Placement undo(Placement target, Button button) {
        return button.columns() != 0
                ? target.moved(-button.columns(), 0)
                : game.rules()
                        .rotation()
                        .attempts(target, 4 - button.quarterTurns(), KickStyle.SRS)
                        .get(0);
    }
}
