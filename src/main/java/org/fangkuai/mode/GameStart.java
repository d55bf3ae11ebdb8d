package org.fangkuai.mode;

import java.util.Optional;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.GameConfig;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.engine.StartingPosition;
import org.fangkuai.match.Match;
import org.fangkuai.mode.builtin.Versus;

/** All that decides a game apart from its inputs. */
public record GameStart(GameSetup setup, long seed, StartingPosition position) {
    /** A rival gets the same pieces. */
    public Match newMatch() {
        Optional<Snapshot> rival = setup.spec().hasRival()
                ? Optional.of(new GameStart(Versus.rivalsSetup(setup), seed, position)
                        .newGame()
                        .snapshot())
                : Optional.empty();
        return new Match(new Match.State(newGame().snapshot(), rival));
    }

    public Game newGame() {
        ModeSpec spec = setup.spec();
        return Game.start(
                new GameConfig(spec.rules(), spec.goal(), spec.countdown(), seed, setup.difficulty(), setup.handling()),
                position);
    }
}
