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
    /** A hint, and the number of pieces that had locked when it was asked for. */
    private record Hint(int pieces, CompletableFuture<Optional<Move>> move) {}

    private final Brains brains;
    private List<Autopilot> pilots = List.of();
    private Rounds rounds = Rounds.NONE;
    private @Nullable Hint hint;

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
        rounds = matchGoesOn && !rounds.decided() ? rounds : Rounds.NONE;
    }

    List<Event> advance(Recorder game, long until) {
        return Autopilot.advance(game, pilots, until, /* waits= */ false);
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

    void askForHint(Recorder game) {
        Snapshot now = game.snapshot();
        if (now.falling() != null && (hint == null || hint.move.isDone())) {
            hint = new Hint(now.tally().pieces(), brains.hint(game.opening().setup(), now));
        }
    }

    Optional<Move> hint(Snapshot now) {
        return hint == null || hint.pieces != now.tally().pieces()
                ? Optional.empty()
                : hint.move.getNow(Optional.empty());
    }

    private void dismiss() {
        pilots.forEach(Autopilot::close);
        pilots = List.of();
    }
}
