package org.fangkuai.session;

import org.fangkuai.engine.PlayerInput;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Time;

/** Plays a few pieces off screen, so that the classes are already loaded when the player makes the first moves. */
public final class WarmUp {
    private static final int PIECES = 12;

    private WarmUp() {}

    public static void play(GameSetup setup) {
        Recorder game = new Recorder(ReplaySink.NONE.newInfo(), setup.gameStart(0));
        for (int piece = 0; piece < PIECES; piece++) {
            game.advanceTo(game.snapshot().time() + Time.SECOND);
            for (Button button : Button.values()) {
                game.apply(game.snapshot().time(), new PlayerInput.Press(button));
                game.apply(game.snapshot().time(), new PlayerInput.Release(button));
            }
        }
        ReplayFormat.write(game.finalReplay());
    }
}
