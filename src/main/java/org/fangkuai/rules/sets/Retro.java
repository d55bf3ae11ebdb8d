package org.fangkuai.rules.sets;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Shape;
import org.fangkuai.rules.Bounds;
import org.fangkuai.rules.GarbageRule;
import org.fangkuai.rules.Kicks;
import org.fangkuai.rules.LevelProgression;
import org.fangkuai.rules.RotationSystem;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Spawn;
import org.fangkuai.rules.Time;
import org.fangkuai.rules.UniformRandomiser;

/** The Retro rules, a DOS variant of Classic: a short board, and pieces that spawn in any orientation. */
public final class Retro {
    private static final int BOX = 4;
    private static final long TIMER_TICK = Time.millis(55);

    /**
     * The shapes numbered 0 to 18. Each is a 4 x 4 box with one hex digit per row, top row first and high bit on the
     * left.
     */
    private static final RotationSystem ROTATION = new RotationSystem(
            Stream.of(
                            shapes(Piece.L, 0x88C0, 0xE800, 0xC440, 0x2E00),
                            shapes(Piece.J, 0x44C0, 0x8E00, 0xC880, 0xE200),
                            shapes(Piece.S, 0x8C40, 0x6C00),
                            shapes(Piece.Z, 0x4C80, 0xC600),
                            shapes(Piece.T, 0x4E00, 0x8C80, 0xE400, 0x4C40),
                            shapes(Piece.I, 0x8888, 0xF000),
                            shapes(Piece.O, 0xCC00))
                    .flatMap(List::stream)
                    .toList(),
            Kicks.NONE);

    private Retro() {}

    public static RuleSet rules(int speedStep) {
        return new RuleSet(
                Bounds.closed(15),
                new Spawn(5, 14, /* stepsDown= */ false, /* needsRoom= */ true),
                ROTATION,
                UniformRandomiser.SHAPES,
                /* previews= */ 1,
                Classic.BUTTONS,
                Classic.TIMING,
                (level, difficulty) -> TIMER_TICK * Math.max(1, 21 - 2L * level),
                new LevelProgression.ByScore(speedStep),
                (clear, levelBefore, levelAfter) -> 10L * clear.lines(),
                GarbageRule.DEFAULT);
    }

    private static List<Shape> shapes(Piece piece, int... boxes) {
        return Arrays.stream(boxes).mapToObj(box -> Shape.of(piece, cells(box))).toList();
    }

    /** The reference point is the box's top left cell. */
    private static List<Cell> cells(int box) {
        return IntStream.range(0, BOX * BOX)
                .filter(index -> (box & (0x8000 >> index)) != 0)
                .mapToObj(index -> new Cell(index % BOX, -(index / BOX)))
                .toList();
    }
}
