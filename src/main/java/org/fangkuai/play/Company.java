package org.fangkuai.play;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.fangkuai.bot.Move;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.Opening;
import org.fangkuai.mode.Setup;
import org.fangkuai.mode.Versus;
import org.fangkuai.replay.Recorder;
import org.jspecify.annotations.Nullable;

/** The bot's side of a live game: the rival's pilot, the score of the match, and the hint for the falling piece. */
final class Company {
    /** A hint, and the game when it was asked for. */
    private record Hint(Snapshot asked, CompletableFuture<Optional<Move>> move) {}

    private final Brains brains;
    private List<Autopilot> pilots = List.of();
    private Rounds rounds = Rounds.NONE;
    private @Nullable Hint hint;
    private boolean hintWanted;

    Company(Brains brains) {
        this.brains = brains;
    }

    Rounds rounds() {
        return rounds;
    }

    void join(Opening opening, boolean fromAFile) {
        pilots = brains.rival(opening, fromAFile).stream().toList();
    }

    /** The score stays only for the next round of a match. */
    void leave(boolean matchGoesOn) {
        dismiss();
        hint = null;
        hintWanted = false;
        rounds = matchGoesOn && !rounds.decided() ? rounds : Rounds.NONE;
    }

    List<Event> advance(Recorder game, long until) {
        List<Event> events = Autopilot.advance(game, pilots, until, /* waits= */ false);
        if (hintWanted) {
            askForHint(game);
        }
        return events;
    }

    void score(Recorder ended) {
        Setup setup = ended.opening().setup();
        if (setup.plan().hasRival()) {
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
            hint = new Hint(now, brains.hint(game.opening().setup(), now));
        }
    }

    Optional<Move> hint(Snapshot now) {
        if (hint == null || hint.asked.tally().pieces() != now.tally().pieces()) {
            return Optional.empty();
        }
        boolean heldSince = now.supply().holdUsed() && !hint.asked.supply().holdUsed();
        return hint.move.getNow(Optional.empty()).filter(move -> move.hold() || !heldSince);
    }

    private void dismiss() {
        pilots.forEach(Autopilot::close);
        pilots = List.of();
    }
}
