package org.fangkuai.bot.eval;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Shape;
import org.fangkuai.engine.QueuedPiece;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.ComboState;
import org.fangkuai.rules.RuleSet;
import org.jspecify.annotations.Nullable;

/**
 * What a player knows when a piece is to be placed.
 *
 * @param queue the falling piece as it spawned, and the previews
 * @param holds whether the rules have a hold
 * @param upcoming the shapes that can follow the last preview
 * @param incoming the rows of garbage that wait
 * @param linesLeft those that end a race; in any other game it means nothing
 */
public record VisibleState(
        Board board,
        List<Shape> queue,
        @Nullable Shape held,
        boolean holds,
        List<Shape> upcoming,
        ComboState comboState,
        int incoming,
        int linesLeft,
        MovementLimit movement) {
    public static VisibleState of(Snapshot seen, MovementLimit movement) {
        RuleSet rules = seen.rules();
        QueuedPiece held = seen.pieceQueue().held();
        Shape falling = rules.rotation().spawnShape(seen.piece().orElseThrow().piece());
        return new VisibleState(
                seen.board(),
                Stream.concat(Stream.of(falling), seen.previews().stream().map(QueuedPiece::shape))
                        .toList(),
                held == null ? null : held.shape(),
                rules.buttons().contains(Button.HOLD),
                seen.pieceQueue().source().randomiser().candidates(rules.rotation()),
                seen.counters().comboState(),
                seen.incoming().rows().size(),
                (int) Math.min(Integer.MAX_VALUE, seen.goal().remaining(seen)),
                movement);
    }

    /** The piece that a hold would bring, if it is known. */
    public Optional<Shape> alternative() {
        return holds
                ? Stream.concat(Stream.ofNullable(held), queue.stream().skip(1)).findFirst()
                : Optional.empty();
    }
}
