package org.fangkuai.engine;

import java.util.Set;
import org.fangkuai.mode.GameStart;
import org.fangkuai.position.Move;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.LastMove;
import org.fangkuai.rules.Spin;
import org.fangkuai.rules.Time;

/** Locks pieces directly at their target placements, without moving them there by key presses. */
public final class Teleport {
    private Teleport() {}

    public static Snapshot begin(GameStart gameStart) {
        Game game = gameStart.newGame();
        game.advanceTo(game.snapshot().spawnAt());
        return game.snapshot();
    }

    /** The game after the move, with its next piece falling. */
    public static Game lock(Snapshot before, Move move) {
        Game holding = new Game(before);
        if (move.hold()) {
            holding.apply(holding.time(), new PlayerInput.Press(Button.HOLD));
        }
        Snapshot from = holding.snapshot();
        if (from.isOver()) {
            return holding;
        }
        LastMove last = move.spin() == Spin.NONE
                ? LastMove.NO_ROTATION
                : move.spin() == Spin.FULL ? LastMove.FAR_KICK : LastMove.ROTATION;
        long longAgo = -60 * Time.SECOND;
        ActivePiece there = new ActivePiece(
                move.placement(),
                last,
                true,
                longAgo,
                longAgo,
                longAgo,
                ActivePiece.Depth.reached(move.placement(), true));
        Game game = new Game(new Snapshot(
                from.rules(),
                from.goal(),
                from.liveSettings(),
                from.startsAt(),
                from.time(),
                from.board(),
                there,
                from.spawnAt(),
                from.pieceQueue(),
                from.counters(),
                from.incoming(),
                from.garbageRandom(),
                Set.of(),
                from.motion(),
                from.history(),
                null));
        game.apply(game.time(), new PlayerInput.Press(Button.DROP));
        while (!game.isOver()
                && (game.snapshot().falling() == null
                        || game.snapshot().counters().pieces()
                                == from.counters().pieces())) {
            game.advanceTo(game.due());
        }
        game.apply(game.time(), new PlayerInput.ReleaseAll());
        return game;
    }
}
