package org.fangkuai.ui.paint;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Placement;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.rules.Bounds;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.session.ViewState;

/**
 * Everything that a board shows. Equal pictures look the same, so the board is not repainted while nothing changes.
 *
 * @param shownRows the number of rows that are drawn
 * @param serial the serial number of the falling piece
 */
public record BoardPicture(
        Bounds bounds,
        int shownRows,
        Board board,
        Optional<Placement> piece,
        Optional<Placement> ghost,
        List<Mark> marks,

        int serial,
        List<Effect> effects,
        BlockColours colours) {
    /** The extra rows drawn above the visible rows, so that a piece which spawns there can be seen. */
    private static final int HEADROOM = 2;

    private static final int MAX_JOLT = 3;

    public static BoardPicture of(ViewState view, BlockColours colours, List<Mark> marks) {
        Snapshot game = view.game();
        Bounds bounds = game.rules().bounds();
        if (!view.status().showsPieces()) {
            return new BoardPicture(
                    bounds,
                    shownRows(game.rules()),
                    Board.EMPTY,
                    Optional.empty(),
                    Optional.empty(),
                    List.of(),
                    0,
                    List.of(),
                    colours);
        }
        Stream<Mark> hint = view.playInfo().hint().stream().map(move -> new Mark.Hint(move.placement()));
        Optional<Placement> ghost = colours.look().ghost() && marks.stream().noneMatch(Mark.Placed.class::isInstance)
                ? game.ghost()
                : Optional.empty();
        return new BoardPicture(
                bounds,
                shownRows(game.rules()),
                game.board(),
                game.piece(),
                ghost,
                Stream.concat(marks.stream(), hint).toList(),
                game.pieceQueue().taken(),
                Effects.allIn(view, colours.look()),
                colours);
    }

    /** The number of rows that are drawn. */
    public static int shownRows(RuleSet rules) {
        Bounds bounds = rules.bounds();
        return Math.min(
                bounds.rows(), Math.max(bounds.visibleRows(), rules.spawn().y()) + HEADROOM);
    }

    /** How far the jolt of a hard drop pushes the stack down, in pixels. */
    double jolt() {
        return effects(Effect.Jolt.class)
                .mapToDouble(jolt -> MAX_JOLT * Math.sin(Math.PI * jolt.progress()))
                .sum();
    }

    <E extends Effect> Optional<E> effect(Class<E> kind) {
        return effects(kind).findAny();
    }

    <E extends Effect> Stream<E> effects(Class<E> kind) {
        return effects.stream().filter(kind::isInstance).map(kind::cast);
    }
}
