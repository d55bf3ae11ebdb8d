package org.fangkuai.movegen;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Spawn;
import org.fangkuai.rules.Spin;

/**
 * Finds where one piece can come to rest. It keeps a bit for each row of each slot, so one operation moves the piece at
 * all heights at once, and it allocates nothing. Over a low stack all that lies under the open sky is known to be within
 * reach, and only the few hidden positions are searched, by asking what could lead to them.
 */
public final class MoveGenerator {
    /** More than a piece can have. */
    public static final int MAX_MOVES = 800;

    private static final int SLOTS = 5 * PieceTables.STRIDE;

    private static final long NEIGHBOURS = 0b101;

    final PieceTables tables;

    private final long[] free = new long[SLOTS];
    private final long[] reach = new long[SLOTS];
    private final long[] rests = new long[SLOTS];
    private final int kind;
    private final Spawn spawn;
    private final boolean spins;
    private final int farKick;
    private final int spawnSlot;
    private final int spawnRow;

    /** By turn: where the piece is when it has been turned at its spawn. */
    private final int[] turnedSlots;

    private final int[] turnedRows;
    private final int lowStack;
    private long[] sources = reach;

    /** A bit for each slot that may have any other number of landings than the one under the sky. */
    private long irregular;

    /** The kind is the number of the shape in which it spawns. */
    MoveGenerator(RuleSet rules, int kind, KickStyle style) {
        Shape shape = rules.rotation().shapes().get(kind);
        this.kind = kind;
        tables = new PieceTables(rules, shape.piece(), style);
        spawn = rules.spawn();
        farKick = rules.rotation().kicks().farKick().orElse(tables.kicks);
        spins = shape.piece() == Piece.T && rules.scoring().hasSpins();
        Placement start = shape.at(spawn.x(), spawn.y());
        spawnSlot = tables.slot(start);
        spawnRow = start.bottom();
        turnedSlots = IntStream.range(0, tables.turns)
                .map(turn -> tables.slot(tables.turned(start, turn)))
                .toArray();
        turnedRows = IntStream.range(0, tables.turns)
                .map(turn -> tables.turned(start, turn).bottom())
                .toArray();
        lowStack = IntStream.of(turnedRows).min().orElseThrow() - (spawn.stepsDown() ? 2 : 1);
    }

    public boolean canSpawn(long[] columns) {
        return (tables.blocked(columns, spawnSlot) >>> spawnRow & 1) == 0;
    }

    /** Explores from the spawn. */
    public void explore(long[] columns, MovementLimit movement) {
        long all = 0;
        for (int x = 0; x < Board.WIDTH; x++) {
            all |= columns[x];
        }
        if (movement instanceof MovementLimit.Falling falling) {
            reachNothing(columns);
            steer(falling.fallen());
        } else if (movement instanceof MovementLimit.Free && all >>> lowStack == 0) {
            long hidden = measure(columns);
            reachSky(hidden);
            spread(hidden);
        } else {
            boolean steps = spawn.stepsDown() && (tables.blocked(columns, spawnSlot) >>> (spawnRow - 1) & 3) == 0;
            exploreFrom(columns, spawnSlot, steps ? spawnRow - 1 : spawnRow, movement);
        }
    }

    void exploreFrom(long[] columns, int slot, int row, MovementLimit movement) {
        reachNothing(columns);
        if (movement instanceof MovementLimit.Grounded) {
            sources = rests;
            Arrays.fill(rests, 0);
        }
        arrive(slot, 1L << row & free[slot]);
        spread(
                tables.outlines == tables.turns
                        ? tables.slots
                        : tables.slots | tables.slots << (tables.outlines * PieceTables.STRIDE));
    }

    /** The number of distinct sets of cells where the piece can rest. */
    int count() {
        int count = Long.bitCount(tables.slots & ~irregular);
        for (long left = irregular; left != 0; left &= left - 1) {
            count += Long.bitCount(landings(Long.numberOfTrailingZeros(left)));
        }
        return count;
    }

    /** Writes each of them as a {@link MoveCode}, with the best spin that it can be reached by, and returns how many. */
    public int list(long[] columns, int[] moves) {
        int count = 0;
        for (long slots = tables.slots; slots != 0; slots &= slots - 1) {
            int slot = Long.numberOfTrailingZeros(slots);
            for (long left = landings(slot); left != 0; left &= left - 1) {
                int row = Long.numberOfTrailingZeros(left);
                moves[count++] = MoveCode.of(kind, slot, row, spins ? spin(columns, slot, row) : Spin.NONE);
            }
        }
        return count;
    }

    private long landings(int slot) {
        return (reach[slot] | reach[Math.min(SLOTS - 1, slot + tables.outlines * PieceTables.STRIDE)])
                & ~(free[slot] << 1);
    }

    /** Finds where the piece fits. Returns a bit for each slot in which it also fits somewhere under the stack. */
    private long measure(long[] columns) {
        long hidden = 0;
        for (int turn = 0; turn < tables.outlines; turn++) {
            hidden |= measure(columns, turn);
        }
        if (tables.outlines == tables.turns) {
            return hidden;
        }
        int twins = tables.outlines * PieceTables.STRIDE;
        System.arraycopy(free, 0, free, twins, twins);
        return hidden | hidden << twins;
    }

    /** The first cell of a shape is in its lowest row. */
    private long measure(long[] columns, int turn) {
        int cell = turn * PieceTables.CELLS;
        int[] xs = tables.cellX;
        int[] ys = tables.cellY;
        int x0 = xs[cell];
        int x1 = xs[cell + 1];
        int x2 = xs[cell + 2];
        int x3 = xs[cell + 3];
        int y1 = ys[cell + 1];
        int y2 = ys[cell + 2];
        int y3 = ys[cell + 3];
        int first = turn * PieceTables.STRIDE + PieceTables.PAD;
        long allowed = tables.rowsAllowed[turn];
        long[] fits = free;
        long hidden = 0;
        for (int x = Board.WIDTH - tables.width[turn]; x >= 0; x--) {
            long blocked = columns[x + x0] | columns[x + x1] >>> y1 | columns[x + x2] >>> y2 | columns[x + x3] >>> y3;
            fits[first + x] = ~blocked & allowed;
            hidden = hidden << 1 | -(blocked & blocked + 1) >>> (Long.SIZE - 1);
        }
        return hidden << first;
    }

    /** Takes all as reached but what lies under the stack in some slots. */
    private void reachSky(long hidden) {
        sources = reach;
        irregular = tables.slots & hidden;
        System.arraycopy(free, 0, reach, 0, tables.turns * PieceTables.STRIDE);
        for (long left = hidden; left != 0; left &= left - 1) {
            int slot = Long.numberOfTrailingZeros(left);
            reach[slot] &= -1L << Bitboard.height(~free[slot] & tables.rowsAllowed[slot / PieceTables.STRIDE]);
        }
    }

    private void reachNothing(long[] columns) {
        measure(columns);
        sources = reach;
        irregular = tables.slots;
        Arrays.fill(reach, 0);
    }

    /** Shifts are cheaper to try than kicks and find most of what there is, so kicks are tried only when they find no more. */
    private void spread(long slots) {
        long hidden = slots;
        long worthShifting = slots;
        while (hidden != 0) {
            while (worthShifting != 0) {
                int slot = Long.numberOfTrailingZeros(worthShifting);
                worthShifting &= worthShifting - 1;
                if (arrive(slot, (sources[slot - 1] | sources[slot + 1]) & free[slot] & ~reach[slot])) {
                    hidden &= stillHidden(slot);
                    worthShifting |= NEIGHBOURS << (slot - 1) & hidden;
                }
            }
            long turned = 0;
            for (long left = hidden; left != 0; left &= left - 1) {
                int slot = Long.numberOfTrailingZeros(left);
                if (arrive(slot, turnedInto(slot, free[slot] & ~reach[slot], 0))) {
                    hidden &= stillHidden(slot);
                    turned |= NEIGHBOURS << (slot - 1);
                }
            }
            if (turned == 0) {
                return;
            }
            worthShifting = turned & hidden;
        }
    }

    /** A mask that takes the slot out if all of it is reached. */
    private long stillHidden(int slot) {
        return free[slot] == reach[slot] ? ~(1L << slot) : -1;
    }

    /** Adds some rows, and all that the piece can fall to from them. */
    private boolean arrive(int slot, long rows) {
        if (rows == 0) {
            return false;
        }
        long fits = free[slot];
        long reached = reach[slot];
        for (long falling = rows; falling != 0; falling = falling >>> 1 & fits & ~reached) {
            reached |= falling;
        }
        reach[slot] = reached;
        rests[slot] = reached & ~(fits << 1);
        return true;
    }

    /** Those of some rows that a turn leads to, by a given offset or a later one, when all earlier ones fail. */
    private long turnedInto(int slot, long wanted, int firstOffset) {
        int[] slots = tables.kickSlots;
        int[] rows = tables.kickRows;
        int kicks = tables.kicks;
        long arrived = 0;
        for (int direction = 0; direction < 2; direction++) {
            int first = (slot / PieceTables.STRIDE * 2 + direction) * kicks;
            for (int kick = first + firstOffset; kick < first + kicks; kick++) {
                int from = slot - slots[kick];
                long turning = Long.rotateRight(wanted, rows[kick]) & sources[from];
                for (int earlier = first; turning != 0 && earlier < kick; earlier++) {
                    turning &= ~Long.rotateRight(free[from + slots[earlier]], rows[earlier]);
                }
                arrived |= Long.rotateLeft(turning, rows[kick]);
            }
        }
        return arrived;
    }

    /** A T's turns are north, east, south and west, and its corners are counted clockwise from the upper left. */
    private Spin spin(long[] columns, int slot, int row) {
        int turn = slot / PieceTables.STRIDE;
        int x = slot % PieceTables.STRIDE - PieceTables.PAD + (turn == 1 ? 0 : 1);
        int y = row + (turn == 0 ? 0 : 1);
        long left = x == 0 ? -1 : (columns[x - 1] << 1 | 1) >>> y;
        long right = x == Board.WIDTH - 1 ? -1 : (columns[x + 1] << 1 | 1) >>> y;
        int corners = (int) ((left >>> 2 & 1) | (right >>> 1 & 2) | (right << 2 & 4) | (left << 3 & 8));
        if (Integer.bitCount(corners) < 3 || turnedInto(slot, 1L << row, 0) == 0) {
            return Spin.NONE;
        }
        boolean facesBoth = ((corners | corners << 4) >>> turn & 3) == 3;
        return facesBoth || turnedInto(slot, 1L << row, farKick) != 0 ? Spin.FULL : Spin.MINI;
    }

    /** The piece is turned at its spawn, and must then find room at each row that it passes. */
    private void steer(List<Integer> fallen) {
        for (int turn = 0; turn < tables.turns && (free[spawnSlot] >>> spawnRow & 1) != 0; turn++) {
            int top = turnedRows[turn];
            for (int direction = -1; direction <= 1; direction += 2) {
                int slot = turnedSlots[turn];
                int row = top;
                for (int shift = 0; (free[slot] >>> row & 1) != 0; shift++, slot += direction) {
                    int landing = Bitboard.height(~free[slot] & (1L << row) - 1);
                    reach[slot] |= 1L << landing;
                    row = top - fallen.get(shift);
                    if (row < landing) {
                        break;
                    }
                }
            }
        }
    }
}
