package org.fangkuai.exchange;

import java.util.List;
import org.fangkuai.engine.Conditions;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.Position;
import org.fangkuai.engine.Snapshot;

/** A game to play through the engine: its conditions, its starting position, and what the player does. */
public record Scenario(Conditions conditions, Position position, List<Step> steps) {
    public Scenario {
        steps = List.copyOf(steps);
    }

    public Snapshot play() {
        Game game = Game.start(conditions, position);
        game.advanceTo(0);
        steps.forEach(step -> step.playIn(game));
        return game.snapshot();
    }
}
