package org.fangkuai.ui.paint;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Well;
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
        List<Mark> marks,
        int incoming,
        int serial,
        List<Effect> effects,
        Skin skin) {
    /** Pieces that spawn above the visible rows must be seen there. */
    private static final int HEADROOM = 2;

    private static final int DEEPEST_JOLT = 3;

    public static WellPicture of(Frame frame, Skin skin, List<Mark> marks) {
        Snapshot game = frame.game();
        Bounds bounds = game.rules().bounds();
        if (!frame.status().showsPieces()) {
            return new WellPicture(
                    bounds, Well.EMPTY, Optional.empty(), Optional.empty(), List.of(), 0, 0, List.of(), skin);
        }
        Stream<Mark> hint = frame.stakes().hint().stream().map(move -> new Mark.Hint(move.placement()));
        Optional<Placement> ghost = skin.look().ghost() && marks.stream().noneMatch(Mark.Placed.class::isInstance)
                ? game.ghost()
                : Optional.empty();
        return new WellPicture(
                bounds,
                game.well(),
                game.piece(),
                ghost,
                Stream.concat(marks.stream(), hint).toList(),
                game.incoming().rows().size(),
                game.supply().taken(),
                Effects.allIn(frame, skin.look()),
                skin);
    }

    /** The rows that are drawn. */
    public static int shownRows(Bounds bounds) {
        return Math.min(bounds.rows(), bounds.visibleRows() + HEADROOM);
    }

    /** How far the stack is pushed down. */
    double jolt() {
        return effects(Effect.Jolt.class)
                .mapToDouble(jolt -> DEEPEST_JOLT * Math.sin(Math.PI * jolt.progress()))
                .sum();
    }

    <E extends Effect> Stream<E> effects(Class<E> kind) {
        return effects.stream().filter(kind::isInstance).map(kind::cast);
    }
}
