package org.fangkuai.rules.sets;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.rules.Bounds;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.GarbageRule;
import org.fangkuai.rules.Kicks;
import org.fangkuai.rules.LevelProgression;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.RotationSystem;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Scoring;
import org.fangkuai.rules.Spawn;
import org.fangkuai.rules.Timing;

/** The rules of the NTSC NES game, exact to the frame. */
public final class Nes {
    private static final long FRAME = 16_639;
    private static final int CLEAR_STEPS = 5;
    private static final int FRAMES_PER_CLEAR_STEP = 4;
    private static final int[] FRAMES_PER_ROW = {
        48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1
    };
    private static final RotationSystem ROTATION = new RotationSystem(
            Stream.of(
                            shapes(
                                    Piece.T,
                                    "-1,0 0,0 1,0 0,-1",
                                    "0,1 -1,0 0,0 0,-1",
                                    "0,1 -1,0 0,0 1,0",
                                    "0,1 0,0 1,0 0,-1"),
                            shapes(
                                    Piece.J,
                                    "-1,0 0,0 1,0 1,-1",
                                    "0,1 0,0 -1,-1 0,-1",
                                    "-1,1 -1,0 0,0 1,0",
                                    "0,1 1,1 0,0 0,-1"),
                            shapes(
                                    Piece.L,
                                    "-1,0 0,0 1,0 -1,-1",
                                    "-1,1 0,1 0,0 0,-1",
                                    "1,1 -1,0 0,0 1,0",
                                    "0,1 0,0 0,-1 1,-1"),
                            shapes(Piece.Z, "-1,0 0,0 0,-1 1,-1", "1,1 0,0 1,0 0,-1"),
                            shapes(Piece.S, "0,0 1,0 -1,-1 0,-1", "0,1 0,0 1,0 1,-1"),
                            shapes(Piece.O, "-1,0 0,0 -1,-1 0,-1"),
                            shapes(Piece.I, "-2,0 -1,0 0,0 1,0", "0,2 0,1 0,0 0,-1"))
                    .flatMap(List::stream)
                    .toList(),
            Kicks.NONE);

    private static final Scoring SCORING = new Scoring() {
        @Override
        public long points(LineClear clear, int levelBefore, int levelAfter) {
            return Scoring.lookUp(clear.lines(), 0, 40, 100, 300, 1200) * (levelAfter + 1L);
        }

        @Override
        public int softDropPoints() {
            return 1;
        }
    };

    private Nes() {}

    public static RuleSet rules(int startingLevel) {
        return new RuleSet(
                new Bounds(20, 20, /* openTop= */ true),
                new Spawn(5, 19, /* stepsDown= */ false, /* needsRoom= */ false),
                ROTATION,
                new NesRandomiser(null),
                /* previews= */ 1,
                Set.of(Button.LEFT, Button.RIGHT, Button.DOWN, Button.CW, Button.CCW),
                new Timing.Framed(
                        FRAME,
                        /* shiftDelay= */ 16,
                        /* shiftRepeat= */ 6,
                        /* softDropRepeat= */ 2,
                        /* firstStep= */ 97,
                        Nes::entryDelay),
                (level, difficulty) -> FRAME * Scoring.lookUp(level, FRAMES_PER_ROW),
                new LevelProgression.ByLines(startingLevel, linesToFirstStep(startingLevel)),
                SCORING,
                GarbageRule.DEFAULT);
    }

    /**
     * The delay is longer when the piece locks higher up. The line clear animation advances on every fourth frame of
     * the game, so its length depends on when the piece locked.
     */
    private static long entryDelay(long elapsed, Placement locked, int linesCleared) {
        long entry = Math.min(18, 10 + 2 * ((locked.y() + 2) / 4));
        long clear = CLEAR_STEPS * FRAMES_PER_CLEAR_STEP - elapsed / FRAME % FRAMES_PER_CLEAR_STEP;
        return (linesCleared > 0 ? clear + entry : entry) * FRAME;
    }

    private static int linesToFirstStep(int start) {
        return Math.min(200, Math.min(10 * start + 10, Math.max(100, 10 * start - 50)));
    }

    private static List<Shape> shapes(Piece piece, String... states) {
        return Arrays.stream(states)
                .map(cells -> Shape.of(piece, Cell.parseAll(cells)))
                .toList();
    }
}
