package org.fangkuai.movegen;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Spawn;
import org.fangkuai.rules.Spin;
import org.fangkuai.rules.SpinRule;

/**
 * Finds every place where one piece can come to rest. It keeps one bit for each row of each slot (see
 * {@link PieceTables}), so a single operation moves the piece at all heights at once, and it allocates nothing.
 *
 * <p>When the stack is low, every position with nothing above it is known to be reachable. Only the few hidden
 * positions, under overhangs, are searched, by checking whether a shift or a rotation could lead to them.
 */
public final class MoveGenerator {
    /** An upper bound on the number of moves for one piece. */
    public static final int MAX_MOVES = 800;

    private static final int SLOTS = 5 * PieceTables.STRIDE;

    private static final int NO_FAR_KICK = 1000;
    private static final long NEIGHBOURS = 0b101;

    final PieceTables tables;

    private final long[] free = new long[SLOTS];
    private final long[] reach = new long[SLOTS];
    private final long[] rests = new long[SLOTS];
    private final int kind;
    private final Spawn spawn;
    private final SpinRule spinRule;
    private final boolean cornerSpins;
    private final boolean immobileSpins;
    private final int farKick;
    private final int spawnSlot;
    private final int spawnRow;

    /** For each orientation, the piece's slot and row after it is rotated at its spawn position. */
    private final int[] rotatedSlots;

    private final int[] rotatedRows;
    private final int lowStack;
    private long[] sources = reach;

    /**
     * A bit for each slot that may not have exactly one landing. Every other slot has only the landing on top of the
     * stack.
     */
    private long irregular;

    /** {@code kind} is the index of the piece's spawn shape in the rotation system. */
    MoveGenerator(RuleSet rules, int kind, KickStyle style, boolean halfTurns) {
        Shape shape = rules.rotation().shapes().get(kind);
        this.kind = kind;
        tables = new PieceTables(rules, shape.piece(), style, halfTurns);
        spawn = rules.spawn();
        farKick = rules.rotation().kicks().farKick().orElse(NO_FAR_KICK);
        spinRule = rules.scoring().spins();
        cornerSpins = spinRule.countsCorners(shape.piece());
        immobileSpins = spinRule.countsImmobile(shape.piece());
        Placement start = shape.at(spawn.x(), spawn.y());
        spawnSlot = tables.slot(start);
        spawnRow = start.bottom();
        rotatedSlots = IntStream.range(0, tables.orientations)
                .map(orientation -> tables.slot(tables.rotated(start, orientation)))
                .toArray();
        rotatedRows = IntStream.range(0, tables.orientations)
                .map(orientation -> tables.rotated(start, orientation).bottom())
                .toArray();
        lowStack = IntStream.of(rotatedRows).min().orElseThrow() - (spawn.stepsDown() ? 2 : 1);
    }

    public boolean canSpawn(long[] columns) {
        return (tables.blocked(columns, spawnSlot) >>> spawnRow & 1) == 0;
    }

    /** Finds every position that the piece can reach from its spawn. */
    public void explore(long[] columns, MovementLimit movement) {
        long all = 0;
        for (int x = 0; x < Board.WIDTH; x++) {
            all |= columns[x];
        }
        if (movement instanceof MovementLimit.Falling falling) {
            resetReached(columns);
            exploreFalling(falling.fallen());
        } else if (movement instanceof MovementLimit.Free && all >>> lowStack == 0) {
            long hidden = findFreeRows(columns);
            markUncoveredReached(hidden);
            floodFill(hidden);
        } else {
            boolean steps = spawn.stepsDown() && (tables.blocked(columns, spawnSlot) >>> (spawnRow - 1) & 3) == 0;
            exploreFrom(columns, spawnSlot, steps ? spawnRow - 1 : spawnRow, movement);
        }
    }

    void exploreFrom(long[] columns, int slot, int row, MovementLimit movement) {
        resetReached(columns);
        if (movement instanceof MovementLimit.Grounded) {
            sources = rests;
            Arrays.fill(rests, 0);
        }
        markReached(slot, 1L << row & free[slot]);
        floodFill(
                tables.outlines == tables.orientations
                        ? tables.slots
                        : tables.slots | tables.slots << (tables.outlines * PieceTables.STRIDE));
    }

    /** Returns the number of distinct sets of cells where the piece can rest. */
    int count() {
        int count = Long.bitCount(tables.slots & ~irregular);
        for (long left = irregular; left != 0; left &= left - 1) {
            count += Long.bitCount(landings(Long.numberOfTrailingZeros(left)));
        }
        return count;
    }

    /**
     * Writes each resting place as a {@link MoveCode}, with the best spin that reaches it, and returns how many there
     * are.
     */
    public int list(long[] columns, int[] moves) {
        int count = 0;
        for (long slots = tables.slots; slots != 0; slots &= slots - 1) {
            int slot = Long.numberOfTrailingZeros(slots);
            for (long left = landings(slot); left != 0; left &= left - 1) {
                int row = Long.numberOfTrailingZeros(left);
                moves[count++] = MoveCode.of(kind, slot, row, cornerSpins ? spin(columns, slot, row) : Spin.NONE);
            }
        }
        if (immobileSpins) {
            markImmobileSpins(moves, count);
        }
        return count;
    }

    long landings(int slot) {
        return (reach[slot] | reach[Math.min(SLOTS - 1, slot + tables.outlines * PieceTables.STRIDE)])
                & ~(free[slot] << 1);
    }

    /**
     * Computes the rows where the piece fits in each slot. Returns a bit for each slot where it fits under an overhang.
     */
    private long findFreeRows(long[] columns) {
        long hidden = 0;
        for (int orientation = 0; orientation < tables.outlines; orientation++) {
            hidden |= findFreeRows(columns, orientation);
        }
        if (tables.outlines == tables.orientations) {
            return hidden;
        }
        int duplicateOffset = tables.outlines * PieceTables.STRIDE;
        System.arraycopy(free, 0, free, duplicateOffset, duplicateOffset);
        return hidden | hidden << duplicateOffset;
    }

    /**
     * Does the work for one orientation. A shape's first cell is always in its lowest row, so that cell needs no shift.
     */
    private long findFreeRows(long[] columns, int orientation) {
        int cell = orientation * PieceTables.CELLS;
        int[] xs = tables.cellX;
        int[] ys = tables.cellY;
        int x0 = xs[cell];
        int x1 = xs[cell + 1];
        int x2 = xs[cell + 2];
        int x3 = xs[cell + 3];
        int y1 = ys[cell + 1];
        int y2 = ys[cell + 2];
        int y3 = ys[cell + 3];
        int first = orientation * PieceTables.STRIDE + PieceTables.PAD;
        long allowed = tables.rowsAllowed[orientation];
        long[] fits = free;
        long hidden = 0;
        for (int x = Board.WIDTH - tables.width[orientation]; x >= 0; x--) {
            long blocked = columns[x + x0] | columns[x + x1] >>> y1 | columns[x + x2] >>> y2 | columns[x + x3] >>> y3;
            fits[first + x] = ~blocked & allowed;
            hidden = hidden << 1 | -(blocked & blocked + 1) >>> (Long.SIZE - 1);
        }
        return hidden << first;
    }

    /** Marks every free position as reached, except for the positions under an overhang in the hidden slots. */
    private void markUncoveredReached(long hidden) {
        sources = reach;
        irregular = tables.slots & hidden;
        System.arraycopy(free, 0, reach, 0, tables.orientations * PieceTables.STRIDE);
        for (long left = hidden; left != 0; left &= left - 1) {
            int slot = Long.numberOfTrailingZeros(left);
            reach[slot] &= -1L << Bitboard.height(~free[slot] & tables.rowsAllowed[slot / PieceTables.STRIDE]);
        }
    }

    private void resetReached(long[] columns) {
        findFreeRows(columns);
        sources = reach;
        irregular = tables.slots;
        Arrays.fill(reach, 0);
    }

    /**
     * Extends the reached positions in the given slots until nothing changes. Shifts are cheaper to try than rotations
     * and find most positions, so rotations are tried only when shifts find nothing new.
     */
    private void floodFill(long slots) {
        long hidden = slots;
        long worthShifting = slots;
        while (hidden != 0) {
            while (worthShifting != 0) {
                int slot = Long.numberOfTrailingZeros(worthShifting);
                worthShifting &= worthShifting - 1;
                if (markReached(slot, (sources[slot - 1] | sources[slot + 1]) & free[slot] & ~reach[slot])) {
                    hidden &= stillHidden(slot);
                    worthShifting |= NEIGHBOURS << (slot - 1) & hidden;
                }
            }
            long rotated = 0;
            for (long left = hidden; left != 0; left &= left - 1) {
                int slot = Long.numberOfTrailingZeros(left);
                if (markReached(slot, rotatedInto(slot, free[slot] & ~reach[slot], 0))) {
                    hidden &= stillHidden(slot);
                    rotated |= NEIGHBOURS << (slot - 1);
                }
            }
            if (rotated == 0) {
                return;
            }
            worthShifting = rotated & hidden;
        }
    }

    /**
     * Returns a mask that clears the slot's bit if all its free rows have been reached, and otherwise clears nothing.
     */
    private long stillHidden(int slot) {
        return free[slot] == reach[slot] ? ~(1L << slot) : -1;
    }

    /**
     * Marks rows of a slot as reached, with every row that the piece can fall to from them. Returns false if there are
     * none.
     */
    private boolean markReached(int slot, long rows) {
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

    /**
     * Returns which of the wanted rows of a slot can be reached by a rotation that uses kick {@code firstOffset} or a
     * later one. A kick is used only if all earlier kicks fail.
     */
    private long rotatedInto(int slot, long wanted, int firstOffset) {
        int[] slots = tables.kickSlots;
        int[] rows = tables.kickRows;
        // Only a quarter turn has a far kick.
        int directions = firstOffset == 0 ? tables.directions : 2;
        long arrived = 0;
        for (int direction = 0; direction < directions; direction++) {
            int rotation = slot / PieceTables.STRIDE * tables.directions + direction;
            int first = tables.firstKick[rotation];
            int end = tables.firstKick[rotation + 1];
            for (int kick = first + firstOffset; kick < end; kick++) {
                int from = slot - slots[kick];
                long rotating = Long.rotateRight(wanted, rows[kick]) & sources[from];
                for (int earlier = first; rotating != 0 && earlier < kick; earlier++) {
                    rotating &= ~Long.rotateRight(free[from + slots[earlier]], rows[earlier]);
                }
                arrived |= Long.rotateLeft(rotating, rows[kick]);
            }
        }
        return arrived;
    }

    /**
     * Classifies a T-spin. The T's orientations are numbered north, east, south and west, and its corners are numbered
     * clockwise from the upper left.
     */
    private Spin spin(long[] columns, int slot, int row) {
        int orientation = slot / PieceTables.STRIDE;
        int x = slot % PieceTables.STRIDE - PieceTables.PAD + (orientation == 1 ? 0 : 1);
        int y = row + (orientation == 0 ? 0 : 1);
        long left = x == 0 ? -1 : (columns[x - 1] << 1 | 1) >>> y;
        long right = x == Board.WIDTH - 1 ? -1 : (columns[x + 1] << 1 | 1) >>> y;
        int corners = (int) ((left >>> 2 & 1) | (right >>> 1 & 2) | (right << 2 & 4) | (left << 3 & 8));
        if (Integer.bitCount(corners) < 3 || rotatedInto(slot, 1L << row, 0) == 0) {
            return Spin.NONE;
        }
        boolean facesBoth = ((corners | corners << 4) >>> orientation & 3) == 3;
        return facesBoth || (spinRule.countsFarKick(orientation % 2 == 1) && rotatedInto(slot, 1L << row, farKick) != 0)
                ? Spin.FULL
                : Spin.MINI;
    }

    /** Makes a mini spin of each move that rotates the piece into a place where it cannot move left, right or up. */
    private void markImmobileSpins(int[] moves, int count) {
        for (int index = 0; index < count; index++) {
            int slot = MoveCode.slot(moves[index]);
            int row = MoveCode.row(moves[index]);
            long immobile = 1L << row & ~(free[slot - 1] | free[slot + 1] | free[slot] >>> 1);
            if (immobile != 0 && MoveCode.spin(moves[index]) == Spin.NONE && isRotatedInto(slot, immobile)) {
                moves[index] = MoveCode.of(kind, slot, row, Spin.MINI);
            }
        }
    }

    /** Whether a rotation leads to one of these rows, in either of the orientations that have the slot's outline. */
    private boolean isRotatedInto(int slot, long rows) {
        return rotatedInto(slot, rows, 0) != 0
                || (tables.outlines < tables.orientations
                        && rotatedInto(slot + tables.outlines * PieceTables.STRIDE, rows, 0) != 0);
    }

    /**
     * Finds the landings of a piece that is rotated at its spawn and then shifted while it falls. It needs room in each
     * column at the row that it has fallen to by then.
     */
    private void exploreFalling(List<Integer> fallen) {
        for (int orientation = 0;
                orientation < tables.orientations && (free[spawnSlot] >>> spawnRow & 1) != 0;
                orientation++) {
            int top = rotatedRows[orientation];
            for (int direction = -1; direction <= 1; direction += 2) {
                int slot = rotatedSlots[orientation];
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
