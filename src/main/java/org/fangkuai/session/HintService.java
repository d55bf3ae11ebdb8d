package org.fangkuai.session;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.position.Move;
import org.fangkuai.replay.Recorder;
import org.fangkuai.session.players.BotFactory;
import org.jspecify.annotations.Nullable;

/** Asks the bot where the player's piece should go, and keeps the answer for as long as it applies. */
final class HintService {
    /** A hint, and the state of the game when the hint was requested. */
    private record Hint(Snapshot asked, CompletableFuture<Optional<Move>> move) {}

    private final BotFactory bots;
    private @Nullable Hint hint;
    private boolean waitsForAPiece;

    HintService(BotFactory bots) {
        this.bots = bots;
    }

    /** If no piece is falling, the hint is computed for the next one. */
    void ask(Recorder game) {
        Snapshot now = game.snapshot();
        waitsForAPiece = now.falling() == null;
        if (!waitsForAPiece && (hint == null || hint.move.isDone())) {
            hint = new Hint(now, bots.hint(game.gameStart().setup(), now));
        }
    }

    /** Called whenever the game has advanced. */
    void follow(Recorder game) {
        if (waitsForAPiece) {
            ask(game);
        }
    }

    Optional<Move> hintFor(Snapshot now) {
        if (hint == null || !isSameMove(hint.asked, now)) {
            return Optional.empty();
        }
        boolean heldSince =
                now.pieceQueue().holdUsed() && !hint.asked.pieceQueue().holdUsed();
        return hint.move.getNow(Optional.empty()).filter(move -> move.hold() || !heldSince);
    }

    /** After an undo, the same number of pieces can have left another board. */
    private static boolean isSameMove(Snapshot asked, Snapshot now) {
        return asked.counters().pieces() == now.counters().pieces()
                && asked.history().equals(now.history());
    }

    /** Forgets the hint. A search that has not begun yet is never run. */
    void clear() {
        if (hint != null) {
            hint.move.cancel(/* mayInterruptIfRunning= */ false);
        }
        hint = null;
        waitsForAPiece = false;
    }
}
