package org.fangkuai.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** One row of the stack: a bit for each filled cell, and the blocks in them from the left. */
public record Row(int bits, List<Block> blocks) {
    public static final Row EMPTY = new Row(0, List.of());

    private static final int FULL = (1 << Board.WIDTH) - 1;

    public Row {
        blocks = List.copyOf(blocks);
    }

    public static Row garbage(int hole) {
        return new Row(FULL & ~(1 << hole), Collections.nCopies(Board.WIDTH - 1, Block.GARBAGE));
    }

    public boolean isFilled(int x) {
        return (bits >> x & 1) != 0;
    }

    public boolean isFull() {
        return bits == FULL;
    }

    public boolean hasGarbage() {
        return blocks.contains(Block.GARBAGE);
    }

    public Optional<Block> blockAt(int x) {
        return isFilled(x) ? Optional.of(blocks.get(filledBefore(x))) : Optional.empty();
    }

    /** This row with a block in a cell that was empty. */
    public Row with(int x, Block block) {
        List<Block> more = new ArrayList<>(blocks);
        more.add(filledBefore(x), block);
        return new Row(bits | 1 << x, more);
    }

    /** Returns this row with a filled cell emptied. */
    Row without(int x) {
        List<Block> fewer = new ArrayList<>(blocks);
        fewer.remove(filledBefore(x));
        return new Row(bits & ~(1 << x), fewer);
    }

    private int filledBefore(int x) {
        return Integer.bitCount(bits & ((1 << x) - 1));
    }
}
