package org.fangkuai.bench.room;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.room.protocol.TimedInput;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.Time;

/** Stacks for quads without looking ahead. A move takes it microseconds, so that one thread can play a thousand boards. */
final class QuickStacker {
    static final Handling HANDLING = Handling.of(50, Handling.INSTANT, KickStyle.SRS);

    private static final long TAP = Time.millis(25);
    private static final long HOLD_TO_WALL = Time.millis(55);
    private static final int WELL = Board.WIDTH - 1;
    private static final int SAFE_HEIGHT = 9;
    private static final List<List<Button>> TURNS =
            List.of(List.of(), List.of(Button.CW), List.of(Button.HALF), List.of(Button.CCW));
    private static final List<List<List<Cell>>> CELLS = Piece.ALL.stream()
            .map(piece -> Stream.of(Orientation.values())
                    .map(orientation -> piece.facing(orientation).cells())
                    .toList())
            .toList();

    private QuickStacker() {}

    /** Returns the presses and releases for a piece, spread over the given time. */
    static List<TimedInput> play(Board board, Placement piece, long from, long duration) {
        long[] columns = columns(board);
        int bestTurn = 0;
        int bestX = piece.x();
        int best = Integer.MIN_VALUE;
        List<List<Cell>> shapes = CELLS.get(piece.piece().ordinal());
        for (int turn = 0; turn < TURNS.size(); turn++) {
            for (int x = -1; x < Board.WIDTH; x++) {
                int value = fits(shapes.get(turn), x) ? value(columns, shapes.get(turn), x) : Integer.MIN_VALUE;
                if (value > best) {
                    best = value;
                    bestTurn = turn;
                    bestX = x;
                }
            }
        }
        int distance = bestX - piece.x();
        boolean toWall = Math.abs(distance) > 2 && !fits(shapes.get(bestTurn), bestX + Integer.signum(distance));
        List<Button> buttons = new ArrayList<>(TURNS.get(bestTurn));
        buttons.addAll(Collections.nCopies(toWall ? 1 : Math.abs(distance), distance < 0 ? Button.LEFT : Button.RIGHT));
        buttons.add(Button.DROP);
        return spread(buttons, toWall, from, duration);
    }

    /** Drops a piece where it spawns, which soon tops out. */
    static List<TimedInput> dropAnywhere(long from, long duration) {
        return spread(List.of(Button.CW, Button.LEFT, Button.DROP), false, from, duration);
    }

    private static List<TimedInput> spread(List<Button> buttons, boolean toWall, long from, long duration) {
        List<TimedInput> inputs = new ArrayList<>();
        long slot = duration / buttons.size();
        long releasedAt = from;
        for (Button button : buttons) {
            releasedAt += slot;
            long held = toWall && button.columns() != 0 ? HOLD_TO_WALL : TAP;
            inputs.add(new TimedInput(releasedAt - held, new PlayerInput.Press(button)));
            inputs.add(new TimedInput(releasedAt, new PlayerInput.Release(button)));
        }
        return inputs;
    }

    private static boolean fits(List<Cell> cells, int x) {
        for (Cell cell : cells) {
            if (x + cell.x() < 0 || x + cell.x() >= Board.WIDTH) {
                return false;
            }
        }
        return true;
    }

    private static int value(long[] before, List<Cell> cells, int x) {
        int y = Integer.MIN_VALUE;
        for (Cell cell : cells) {
            y = Math.max(y, height(before[x + cell.x()]) - cell.y());
        }
        long[] columns = before.clone();
        for (Cell cell : cells) {
            columns[x + cell.x()] |= 1L << (y + cell.y());
        }
        long full = -1;
        long any = 0;
        for (long column : columns) {
            full &= column;
            any |= column;
        }
        int lines = Long.bitCount(full);
        int holes = 0;
        int bumps = 0;
        for (int column = 0; column < Board.WIDTH; column++) {
            holes += height(columns[column] & ~full) - Long.bitCount(columns[column] & lowest(columns[column] & ~full));
            bumps += column + 1 < WELL ? Math.abs(height(columns[column]) - height(columns[column + 1])) : 0;
        }
        boolean spoilsWell = columns[WELL] != before[WELL] && lines < 4;
        int clearing = height(any) < SAFE_HEIGHT && holes == 0 && spoilsWell ? -60 : 15 * lines;
        return clearing - 40 * holes - 3 * bumps - 6 * (y + cells.get(0).y());
    }

    private static long lowest(long column) {
        return (1L << height(column)) - 1;
    }

    private static int height(long column) {
        return Long.SIZE - Long.numberOfLeadingZeros(column);
    }

    private static long[] columns(Board board) {
        long[] columns = new long[Board.WIDTH];
        for (int y = 0; y < board.height(); y++) {
            int bits = board.rows().get(y).bits();
            for (int x = 0; x < Board.WIDTH; x++) {
                columns[x] |= (long) (bits >> x & 1) << y;
            }
        }
        return columns;
    }
}
