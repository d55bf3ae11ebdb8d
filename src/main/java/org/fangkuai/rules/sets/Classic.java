package org.fangkuai.rules.sets;

import java.util.Set;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.rules.Bounds;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.EntryDelay;
import org.fangkuai.rules.GarbageRule;
import org.fangkuai.rules.Kicks;
import org.fangkuai.rules.LevelProgression;
import org.fangkuai.rules.LockRule;
import org.fangkuai.rules.RotationSystem;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Scoring;
import org.fangkuai.rules.SoftDrop;
import org.fangkuai.rules.Spawn;
import org.fangkuai.rules.Time;
import org.fangkuai.rules.Timing;
import org.fangkuai.rules.UniformRandomiser;

/** The Classic rules: rotation without kicks, and a level that rises with the score. */
public final class Classic {
    static final Set<Button> BUTTONS =
            Set.of(Button.LEFT, Button.RIGHT, Button.DOWN, Button.DROP, Button.CW, Button.CCW);
    static final Timing TIMING = new Timing.Continuous(
            new LockRule.OnFailedStep(),
            new SoftDrop.Steady(Time.millis(50)),
            new EntryDelay.Fixed(0, Time.millis(200)));

    private static final RotationSystem ROTATION =
            RotationSystem.aboutCentre(piece -> piece == Piece.I ? Orientation.WEST : Orientation.NORTH, Kicks.NONE);
    private static final int FASTEST_MILLIS = 50;

    private Classic() {}

    public static RuleSet rules(int speedStep) {
        return new RuleSet(
                Bounds.closed(20),
                new Spawn(4, 18, /* stepsDown= */ false, /* needsRoom= */ true),
                ROTATION,
                UniformRandomiser.PIECES,
                /* previews= */ 1,
                BUTTONS,
                TIMING,
                Classic::dropInterval,
                new LevelProgression.ByScore(speedStep),
                (clear, levelBefore, levelAfter) -> Scoring.lookUp(clear.lines(), 0, 10, 30, 50, 70),
                GarbageRule.DEFAULT);
    }

    private static long dropInterval(int level, Difficulty difficulty) {
        int millis = switch (difficulty) {
            case EASY -> 800;
            case NORMAL -> 500;
            case HARD -> 250;
        };
        for (int reached = 0; reached < level && millis > FASTEST_MILLIS; reached++) {
            millis = Math.max(FASTEST_MILLIS, millis * 24 / 25);
        }
        return Time.millis(millis);
    }
}
