package org.fangkuai.exchange.scenario;

import java.util.List;
import org.fangkuai.mode.GameStart;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.ReplayInfo;

/** A game to play through the engine: its opening, and what the player does. */
public record Scenario(GameStart gameStart, List<Step> steps) {
    public Scenario {
        steps = List.copyOf(steps);
    }

    /** The signature is that of its replay. */
    public Recorder play(ReplayInfo info) {
        Recorder game = new Recorder(info, gameStart);
        game.advanceTo(0);
        steps.forEach(step -> step.playIn(game));
        return game;
    }
}
