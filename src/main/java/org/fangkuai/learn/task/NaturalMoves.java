package org.fangkuai.learn.task;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.fangkuai.board.Board;
import org.fangkuai.movegen.Bitboard;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;

/** Orders moves as a player would who does not look ahead: low, flat and without holes comes first. */
public final class NaturalMoves {
    private static final int HOLE_COST = 8;
    private static final int HEIGHT_COST = 2;
    private static final int LINE_GAIN = 6;
    private static final int HOLD_COST = 2;

    /** A deep step counts no more than this, so that a well can stay open. */
    private static final int MAX_STEP = 3;

    /**
     * A solution, and how natural it is.
     *
     * @param ranks for each move, its place among all the moves of its position, counting from 1
     */
    public record Line(List<Move> moves, List<Integer> ranks) {}

    private record Rated(Move move, int cost) {}

    private NaturalMoves() {}

    /** Returns every move of a position, the most natural one first. */
    public static List<Move> in(Position position, MoveGenerators generators) {
        long[] columns = Bitboard.of(position.board());
        return generators.moves(position, new MovementLimit.Free()).stream()
                .map(move -> new Rated(move, cost(columns, move)))
                .sorted(Comparator.comparingInt(Rated::cost))
                .map(Rated::move)
                .toList();
    }

    /** Of the shortest solutions, returns the one that takes the most natural move at each turn. There must be one. */
    public static Line best(Position start, List<List<Move>> solutions, MoveGenerators generators) {
        int length = solutions.stream().mapToInt(List::size).min().orElseThrow();
        List<List<Move>> left =
                solutions.stream().filter(line -> line.size() == length).toList();
        List<Integer> ranks = new ArrayList<>();
        Position position = start;
        while (ranks.size() < length) {
            int index = ranks.size();
            List<Move> ordered = in(position, generators);
            Set<Move> working = left.stream().map(line -> line.get(index)).collect(Collectors.toSet());
            Move move = ordered.stream().filter(working::contains).findFirst().orElseThrow();
            left = left.stream().filter(line -> line.get(index).equals(move)).toList();
            ranks.add(ordered.indexOf(move) + 1);
            position = position.play(move);
        }
        return new Line(left.get(0), List.copyOf(ranks));
    }

    /** Counts the empty cells that lie under a filled one. */
    public static int holes(Board board) {
        return holes(Bitboard.of(board));
    }

    private static int holes(long[] columns) {
        int holes = 0;
        for (long column : columns) {
            holes += Long.bitCount(Bitboard.holes(column));
        }
        return holes;
    }

    private static int cost(long[] before, Move move) {
        long[] columns = before.clone();
        move.placement().cells().forEach(cell -> columns[cell.x()] |= 1L << cell.y());
        long full = Bitboard.fullRows(columns);
        Bitboard.remove(columns, full);
        int steps = 0;
        for (int x = 1; x < Board.WIDTH; x++) {
            steps += Math.min(MAX_STEP, Math.abs(Bitboard.height(columns[x]) - Bitboard.height(columns[x - 1])));
        }
        return HOLE_COST * holes(columns)
                + steps
                + HEIGHT_COST * move.placement().bottom()
                - LINE_GAIN * Long.bitCount(full)
                + (move.hold() ? HOLD_COST : 0);
    }
}
