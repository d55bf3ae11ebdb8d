package org.fangkuai.ui.paint;

import java.util.List;
import java.util.Optional;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Well;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.play.Frame;
import org.fangkuai.rules.Bounds;
import org.fangkuai.ui.theme.Appearance;

/**
 * All that a well shows. Two equal pictures look the same, so a frame in which nothing moved is not painted.
 *
 * @param effects the events whose effects are under way
 */
public record WellPicture(
        Bounds bounds,
        Well well,
        Optional<Placement> piece,
        Optional<Placement> ghost,
        List<Effect> effects,
        Appearance appearance) {
    /** Pieces that spawn above the visible rows must be seen there. */
    private static final int HEADROOM = 2;

    public static WellPicture of(Frame frame, Appearance appearance) {
        Snapshot game = frame.game();
        Bounds bounds = game.rules().bounds();
        if (!frame.status().showsPieces()) {
            return new WellPicture(bounds, Well.EMPTY, Optional.empty(), Optional.empty(), List.of(), appearance);
        }
        Optional<Placement> ghost = frame.plan().display().style().hasGhost() ? game.ghost() : Optional.empty();
        return new WellPicture(bounds, game.well(), game.piece(), ghost, Effect.allIn(frame), appearance);
    }

    /** The rows that are drawn. */
    public static int shownRows(Bounds bounds) {
        return Math.min(bounds.rows(), bounds.visibleRows() + HEADROOM);
    }
}
