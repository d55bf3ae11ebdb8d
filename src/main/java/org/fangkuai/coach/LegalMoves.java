package org.fangkuai.coach;

import java.util.List;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.eval.VisibleState;
import org.fangkuai.bot.path.Pathfinder;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.position.Move;
import org.fangkuai.rules.Timing;

/** What a player could see and do when a piece came. */
record LegalMoves(VisibleState visible, List<Move> moves, Pathfinder pathfinder) {
    /** On a console the keys that are held decide what is in reach. Elsewhere they only get in the way of a route. */
    static LegalMoves of(Snapshot game, Bot bot) {
        Snapshot afresh = EditablePosition.of(game).start().snapshot();
        Pathfinder pathfinder =
                bot.pathfinder(game.rules().timing() instanceof Timing.Framed || afresh.isOver() ? game : afresh);
        return new LegalMoves(
                VisibleState.of(game.asSeen(), pathfinder.movement()), pathfinder.movesByHand(), pathfinder);
    }

    /** Whether presses have been found that make a move. */
    boolean allows(Move move) {
        return pathfinder.route(move).isPresent();
    }
}
