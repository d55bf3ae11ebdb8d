package org.fangkuai.session;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.MatchScore;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.builtin.Versus;
import org.fangkuai.position.Move;
import org.fangkuai.replay.Recorder;
import org.fangkuai.session.players.BotFactory;
import org.fangkuai.session.players.BotPlayer;
import org.jspecify.annotations.Nullable;

/** The bot's side of a live game: the rival's pilot, the score of the match, and the hint for the falling piece. */
final class Opponents {
    /** A hint, and the game when it was asked for. */
    private record Hint(Snapshot asked, CompletableFuture<Optional<Move>> move) {}

    private final BotFactory botFactory;
    private List<BotPlayer> pilots = List.of();
    private MatchScore rounds = MatchScore.NONE;
    private @Nullable Hint hint;
    private boolean hintWanted;

    Opponents(BotFactory botFactory) {
        this.botFactory = botFactory;
    }

    MatchScore rounds() {
        return rounds;
    }

    void join(GameStart gameStart, boolean fromAFile) {
        pilots = botFactory.rival(gameStart, fromAFile).stream().toList();
    }

    /** The score stays only for the next round of a match. */
    void leave(boolean matchGoesOn) {
        dismiss();
        hint = null;
        hintWanted = false;
        rounds = matchGoesOn && !rounds.decided() ? rounds : MatchScore.NONE;
    }

    List<Event> advance(Recorder game, long until) {
        List<Event> events = BotPlayer.advance(game, pilots, until, /* waits= */ false);
        if (hintWanted) {
            askForHint(game);
        }
        return events;
    }

    void score(Recorder ended) {
        GameSetup setup = ended.gameStart().setup();
        if (setup.spec().hasRival()) {
            rounds = rounds.after(
                    ended.state(),
                    Versus.firstTo(setup),
                    pilots.stream().flatMap(pilot -> pilot.forfeit().stream()).findFirst());
        }
        dismiss();
    }

    /** Between pieces, it is for the next. */
    void askForHint(Recorder game) {
        Snapshot now = game.snapshot();
        hintWanted = now.falling() == null;
        if (now.falling() != null && (hint == null || hint.move.isDone())) {
            hint = new Hint(now, botFactory.hint(game.gameStart().setup(), now));
        }
    }

    Optional<Move> hint(Snapshot now) {
        if (hint == null || hint.asked.counters().pieces() != now.counters().pieces()) {
            return Optional.empty();
        }
        boolean heldSince =
                now.pieceQueue().holdUsed() && !hint.asked.pieceQueue().holdUsed();
        return hint.move.getNow(Optional.empty()).filter(move -> move.hold() || !heldSince);
    }

    private void dismiss() {
        pilots.forEach(BotPlayer::close);
        pilots = List.of();
    }
}
