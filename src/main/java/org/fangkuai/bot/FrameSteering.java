package org.fangkuai.bot;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Placement;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.Timing;

/** The repertoire on a console. Each way to steer is played out on a copy of the game, frame by frame. */
final class FrameSteering implements Repertoire {
    private static final List<Button> LAST_MOMENT = List.of(Button.LEFT, Button.RIGHT, Button.CW, Button.CCW);

    private final Snapshot game;
    private final Timing.Framed timing;
    private final int framesATap;
    private final Map<List<Cell>, Route> routes = new LinkedHashMap<>();

    FrameSteering(Snapshot game, Timing.Framed timing, Kinds kinds, Fingers fingers) {
        this.game = game;
        this.timing = timing;
        framesATap = fingers.tapsASecond() == Fingers.AUTO_SHIFT ? 0 : (int) Math.ceil(60.0 / fingers.tapsASecond());
        Placement piece = game.piece().orElseThrow();
        for (Move move : kinds.moves(game.well(), piece.shape(), piece, new Mobility.Free(), false)) {
            ways(move.placement())
                    .map(way -> new Rehearsal(game, timing, framesATap, way).play())
                    .filter(route -> move.covers(route.move().placement()))
                    .findFirst()
                    .ifPresent(route -> routes.put(move.placement().cells(), route));
        }
        if (routes.isEmpty()) {
            Route fall = new Rehearsal(game, timing, framesATap, new Rehearsal.Way(piece, false, null)).play();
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

    /** Auto shift is taken to be charged. */
    @Override
    public Mobility mobility() {
        long interval = timing.frame() * (framesATap == 0 ? timing.shiftRepeat() : framesATap);
        return Mobility.Falling.of(game.dropInterval(), interval, interval);
    }

    /** Straight there, with the charge that there is or by a fresh press; or beside it, with one press at the last moment. */
    private Stream<Rehearsal.Way> ways(Placement target) {
        Stream<Rehearsal.Way> straight =
                Stream.of(new Rehearsal.Way(target, false, null), new Rehearsal.Way(target, true, null));
        boolean hidden = target.cells().stream()
                .anyMatch(cell -> IntStream.range(cell.y(), game.well().height())
                        .anyMatch(y -> !game.well().isFree(cell.x(), y)));
        return hidden
                ? LAST_MOMENT.stream().map(button -> new Rehearsal.Way(undo(target, button), false, button))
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
