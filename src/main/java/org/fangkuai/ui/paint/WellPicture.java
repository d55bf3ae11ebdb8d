package org.fangkuai.ui.paint;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Well;
import org.fangkuai.bot.Move;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.play.Frame;
import org.fangkuai.rules.Bounds;

/**
 * All that a well shows. Two equal pictures look the same, so a frame in which nothing moved is not painted.
 *
 * @param incoming the rows of garbage that wait
 * @param serial that of the falling piece
 */
public record WellPicture(
        Bounds bounds,
        Well well,
        Optional<Placement> piece,
        Optional<Placement> ghost,
        Optional<Placement> hint,
        int incoming,
        int serial,
        List<Effect> effects,
        Skin skin) {
    /** Pieces that spawn above the visible rows must be seen there. */
    private static final int HEADROOM = 2;

    private static final int DEEPEST_JOLT = 3;

    public static WellPicture of(Frame frame, Skin skin) {
        Snapshot game = frame.game();
        Bounds bounds = game.rules().bounds();
        if (!frame.status().showsPieces()) {
            return new WellPicture(
                    bounds, Well.EMPTY, Optional.empty(), Optional.empty(), Optional.empty(), 0, 0, List.of(), skin);
        }
        Optional<Placement> ghost = skin.look().ghost() ? game.ghost() : Optional.empty();
        return new WellPicture(
                bounds,
                game.well(),
                game.piece(),
                ghost,
                frame.stakes().hint().map(Move::placement),
                game.incoming().rows().size(),
                game.supply().taken(),
                Effects.allIn(frame, skin.look()),
                skin);
    }

    /** The rows that are drawn. */
    public static int shownRows(Bounds bounds) {
        return Math.min(bounds.rows(), bounds.visibleRows() + HEADROOM);
    }

    /** How far the whole well is pushed down. */
    public double jolt() {
        return effects(Effect.Jolt.class)
                .mapToDouble(jolt -> DEEPEST_JOLT * Math.sin(Math.PI * jolt.progress()))
                .sum();
    }

    <E extends Effect> Stream<E> effects(Class<E> kind) {
        return effects.stream().filter(kind::isInstance).map(kind::cast);
    }
}
