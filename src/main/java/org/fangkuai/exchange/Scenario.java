package org.fangkuai.exchange;

import java.util.List;
import org.fangkuai.mode.Opening;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Signature;

/** A game to play through the engine: its opening, and what the player does. */
public record Scenario(Opening opening, List<Step> steps) {
    public Scenario {
        steps = List.copyOf(steps);
    }

    /** The signature is that of its replay. */
    public Recorder play(Signature signature) {
        Recorder game = new Recorder(signature, opening);
        game.advanceTo(0);
        steps.forEach(step -> step.playIn(game));
        return game;
    }
}
