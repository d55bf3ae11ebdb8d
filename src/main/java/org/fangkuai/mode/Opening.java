package org.fangkuai.mode;

import org.fangkuai.engine.Conditions;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.Position;

/** All that decides a game apart from its inputs. */
public record Opening(Setup setup, long seed, Position position) {
    public Game start() {
        Plan plan = setup.plan();
        return Game.start(
                new Conditions(plan.rules(), plan.goal(), plan.countdown(), seed, setup.difficulty(), setup.handling()),
                position);
    }
}
