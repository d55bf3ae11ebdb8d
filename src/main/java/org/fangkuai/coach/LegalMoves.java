package org.fangkuai.coach;

import java.util.List;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.eval.VisibleState;
import org.fangkuai.bot.path.Pathfinder;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.position.Move;
import org.fangkuai.replay.MoveStart;

/** What the player could see, and the moves that they could make, when a piece spawned. */
record LegalMoves(VisibleState visible, List<Move> moves, Pathfinder pathfinder) {
    static LegalMoves of(MoveStart start, Bot bot) {
        Pathfinder pathfinder = bot.pathfinder(forRoutes(start.game()));
        return new LegalMoves(
                new VisibleState(start.position(), start.incoming(), start.linesLeft(), pathfinder.movement()),
                pathfinder.humanMoves(),
                pathfinder);
    }

    /** Whether the pathfinder can find key presses that make this move. */
    boolean allows(Move move) {
        return pathfinder.route(move).isPresent();
    }

    /**
     * Returns the game in which to look for routes. Under console timing the held keys decide what is reachable, so
     * they are kept. Under other rules they only interfere, so the position is restarted without them.
     */
    private static Snapshot forRoutes(Snapshot game) {
        Snapshot restarted = EditablePosition.of(game).withoutGoal().start().snapshot();
        return Pathfinder.dependsOnHeldKeys(game.rules()) || restarted.isOver() ? game : restarted;
    }
}
