package org.fangkuai.rules;

import java.util.Set;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;

/** The game that everyone knows: turns without kicks, and a level that follows the score. */
public final class Classic {
    static final Set<Button> BUTTONS =
            Set.of(Button.LEFT, Button.RIGHT, Button.DOWN, Button.DROP, Button.CW, Button.CCW);
    static final Timing TIMING =
            new Timing.Continuous(new Locking.OnFailedStep(), new SoftDrop.Steady(Time.millis(50)), Time.millis(200));

    private static final Rotation ROTATION =
            Rotation.inTheBox(piece -> piece == Piece.I ? Orientation.WEST : Orientation.NORTH, Kicks.NONE);
    private static final int FASTEST_MILLIS = 50;

    private Classic() {}

    public static RuleSet rules(int speedStep) {
        return new RuleSet(
                Bounds.closed(20),
                new Spawn(4, 18, /* stepsDown= */ false, /* needsRoom= */ true),
                ROTATION,
                Uniform.PIECES,
                /* previews= */ 1,
                BUTTONS,
                TIMING,
                Classic::dropInterval,
                new Levels.ByScore(speedStep),
                (clear, levelBefore, levelAfter) -> Scoring.lookUp(clear.rows(), 0, 10, 30, 50, 70));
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
