package org.fangkuai.coach;

import java.util.List;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.eval.VisibleState;
import org.fangkuai.bot.path.Pathfinder;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.position.Move;
import org.fangkuai.replay.MoveStart;

/** What a player could see and do when a piece came. */
record LegalMoves(VisibleState visible, List<Move> moves, Pathfinder pathfinder) {
    static LegalMoves of(MoveStart start, Bot bot) {
        Pathfinder pathfinder = bot.pathfinder(forRoutes(start.game()));
        return new LegalMoves(
                new VisibleState(start.position(), start.incoming(), start.linesLeft(), pathfinder.movement()),
                pathfinder.movesByHand(),
                pathfinder);
    }

    /** Whether presses have been found that make a move. */
    boolean allows(Move move) {
        return pathfinder.route(move).isPresent();
    }

    /** On a console the held keys decide what is in reach. Elsewhere they only get in the way of a route. */
    private static Snapshot forRoutes(Snapshot game) {
        Snapshot afresh = EditablePosition.of(game).withoutGoal().start().snapshot();
        return Pathfinder.dependsOnHeldKeys(game.rules()) || afresh.isOver() ? game : afresh;
    }
}
