package org.fangkuai.solver;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.movegen.Bitboard;

/** Finds out whether the parts of a shape can be placed in an order that a queue allows. It belongs to one thread. */
public final class ShapeBuilder {
    public static final int MAX_PARTS = 30;

    private static final int NO_PIECE = Piece.ALL.size();

    private final boolean hold;
    private final Reach reach;
    private final long[] columns = new long[Board.WIDTH];
    private final Map<Integer, Integer> placeable = new HashMap<>();
    private final Set<Long> tried = new HashSet<>();
    private final Deque<PreparedPart> order = new ArrayDeque<>();
    private long[] start = new long[Board.WIDTH];
    private List<PreparedPart> parts = List.of();
    private List<QueuePattern.Slot> slots = List.of();

    public ShapeBuilder(SolverRules rules) {
        hold = rules.hold();
        reach = new Reach(rules);
    }

    /** Returns the parts in an order in which some queue of the pattern can place them. The board must have no full row. */
    public Optional<List<ShapePart>> order(Board board, List<ShapePart> shape, QueuePattern queues) {
        if (shape.size() > MAX_PARTS) {
            throw new IllegalArgumentException(shape.size() + " parts");
        }
        List<PreparedPart> prepared =
                shape.stream().flatMap(part -> PreparedPart.of(part).stream()).toList();
        return prepared.size() == shape.size() && canBuild(Bitboard.of(board), prepared, queues)
                ? Optional.of(order.stream().map(PreparedPart::part).toList())
                : Optional.empty();
    }

    boolean canBuild(long[] board, List<PreparedPart> shape, QueuePattern queues) {
        start = board;
        parts = shape;
        slots = queues.slots();
        placeable.clear();
        tried.clear();
        order.clear();
        if (slots.size() < parts.size()) {
            return false;
        }
        if (!hold || parts.isEmpty()) {
            return build(0, NO_PIECE, 0);
        }
        // With hold, the first piece may as well go there, because it can still be the first one placed.
        for (int options = slots.get(0).allowed(); options != 0; options &= options - 1) {
            if (build(0, Integer.numberOfTrailingZeros(options), Integer.lowestOneBit(options))) {
                return true;
            }
        }
        return false;
    }

    /** {@code done} has a bit for each placed part, and {@code usedBefore} one for each piece that the pattern's latest term has given. */
    private boolean build(int done, int held, int usedBefore) {
        int count = Integer.bitCount(done);
        if (count == parts.size()) {
            return true;
        }
        int next = count + (hold ? 1 : 0);
        int used = next < slots.size() ? slots.get(next).used(usedBefore) : 0;
        int options = next < slots.size() ? slots.get(next).allowed() & ~used : 1 << NO_PIECE;
        if (!tried.add((long) done << 16 | held << 8 | used)) {
            return false;
        }
        for (int left = placeable.computeIfAbsent(done, this::placeableAfter); left != 0; left &= left - 1) {
            PreparedPart part = parts.get(Integer.numberOfTrailingZeros(left));
            if (placeAndBuild(
                    done | Integer.lowestOneBit(left), part.outline().piece().ordinal(), held, used, options)) {
                order.push(part);
                return true;
            }
        }
        return false;
    }

    private boolean placeAndBuild(int done, int piece, int held, int used, int options) {
        for (int left = piece == held ? options : options & 1 << piece; left != 0; left &= left - 1) {
            int drawn = Integer.numberOfTrailingZeros(left);
            if (build(done, piece == held ? drawn : held, used | 1 << drawn)) {
                return true;
            }
        }
        return false;
    }

    /** A bit for each part that can be placed once the given ones are. */
    private int placeableAfter(int done) {
        System.arraycopy(start, 0, columns, 0, Board.WIDTH);
        for (int left = done; left != 0; left &= left - 1) {
            for (Cell cell :
                    parts.get(Integer.numberOfTrailingZeros(left)).part().cells()) {
                columns[cell.x()] |= 1L << cell.y();
            }
        }
        long full = Bitboard.fullRows(columns);
        Bitboard.remove(columns, full);
        int found = 0;
        for (int index = 0; index < parts.size(); index++) {
            PreparedPart part = parts.get(index);
            int y = Long.bitCount(~full & Long.lowestOneBit(part.rows()) - 1);
            if ((done >>> index & 1) == 0 && (part.skipped() & ~full) == 0 && canRest(part.outline(), part.left(), y)) {
                found |= 1 << index;
            }
        }
        return found;
    }

    private boolean canRest(Outline outline, int x, int y) {
        boolean supported = y == 0;
        long above = 0;
        for (Cell cell : outline.cells()) {
            long column = columns[x + cell.x()];
            supported |= (column << 1 >>> (y + cell.y()) & 1) != 0;
            above |= column >>> (y + cell.y());
        }
        return supported && (above == 0 || reach.underOverhang(columns, outline, x, y));
    }
}
