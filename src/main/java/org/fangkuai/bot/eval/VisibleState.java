package org.fangkuai.bot.eval;

import org.fangkuai.board.Board;
import org.fangkuai.board.Row;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Position;

/**
 * What a player knows when a piece is to be placed.
 *
 * @param incoming the garbage rows that are waiting to rise
 * @param linesLeft the lines left to clear in a race; meaningless in any other game
 * @param guessedGap the column in which a search takes the waiting garbage to have its gap, which the player cannot see
 */
public record VisibleState(Position position, int incoming, int linesLeft, MovementLimit movement, int guessedGap) {
    /** The guess varies with the board, so that no column is favoured. */
    public VisibleState(Position position, int incoming, int linesLeft, MovementLimit movement) {
        this(
                position,
                incoming,
                linesLeft,
                movement,
                position.board().rows().stream().mapToInt(Row::bits).sum() % Board.WIDTH);
    }

    public VisibleState guessing(int gap) {
        return new VisibleState(position, incoming, linesLeft, movement, gap);
    }

    /** Wraps a position with no incoming garbage, no goal and no limit on movement. */
    public static VisibleState of(Position position) {
        return new VisibleState(position, 0, 0, new MovementLimit.Free());
    }

    public static VisibleState of(Snapshot game, MovementLimit movement) {
        return new VisibleState(game.position(), game.incoming().rows().size(), game.remaining(), movement);
    }
}
