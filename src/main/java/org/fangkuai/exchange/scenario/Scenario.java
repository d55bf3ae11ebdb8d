package org.fangkuai.exchange.scenario;

import java.util.List;
import org.fangkuai.mode.GameStart;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.ReplayInfo;

/** A scripted game for the engine: how it starts, and what the player does. */
public record Scenario(GameStart gameStart, List<Step> steps) {
    public Scenario {
        steps = List.copyOf(steps);
    }

    /** Plays the scenario. {@code info} gives the id, player name and date of the resulting replay. */
    public Recorder play(ReplayInfo info) {
        Recorder game = new Recorder(info, gameStart);
        game.advanceTo(0);
        steps.forEach(step -> step.playIn(game));
        return game;
    }
}
