package org.fangkuai.mode;

import java.util.Optional;
import org.fangkuai.engine.Conditions;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.Position;
import org.fangkuai.engine.Snapshot;

/** All that decides a game apart from its inputs. */
public record Opening(Setup setup, long seed, Position position) {
    /** A rival gets the same pieces. */
    public Match start() {
        Optional<Snapshot> rival = setup.plan().hasRival()
                ? Optional.of(new Opening(Versus.rivalsSetup(setup), seed, position)
                        .startAlone()
                        .snapshot())
                : Optional.empty();
        return new Match(new Match.State(startAlone().snapshot(), rival));
    }

    public Game startAlone() {
        Plan plan = setup.plan();
        return Game.start(
                new Conditions(plan.rules(), plan.goal(), plan.countdown(), seed, setup.difficulty(), setup.handling()),
                position);
    }
}
