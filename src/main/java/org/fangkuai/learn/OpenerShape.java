package org.fangkuai.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Placement;
import org.fangkuai.opener.Tiling;
import org.fangkuai.position.Lock;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.sets.Modern;
import org.fangkuai.solver.ShapePart;
import org.fangkuai.text.BadInputException;

/** An opener to build on a board, piece by piece and in any order that works. */
public record OpenerShape(Board board, List<ShapePart> parts) {
    /** The limit is four bags of pieces. */
    public static final int MAX_PARTS = 28;

    /** Openers are defined for the Modern rotation and spawn. */
    static final RuleSet RULES = Modern.atLevelOne();

    public OpenerShape {
        parts = List.copyOf(parts);
    }

    /**
     * Creates an opener from a picture and a sequence of placements that follows it. The picture's grey cells are the
     * starting board, and its coloured cells are pieces to place. If the coloured cells do not form whole pieces, the
     * entire picture is the starting board.
     */
    public static OpenerShape of(Board picture, List<Placement> sequence) {
        List<Cell> coloured = picture.cells().stream()
                .filter(cell -> picture.blockAt(cell).map(Block::piece).isPresent())
                .toList();
        Optional<List<ShapePart>> drawn = Tiling.of(picture, coloured).filter(found -> found.size() <= MAX_PARTS);
        List<ShapePart> parts = new ArrayList<>(drawn.orElse(List.of()));
        parts.addAll(inOriginalRows(picture, sequence.subList(0, Math.min(sequence.size(), MAX_PARTS - parts.size()))));
        if (parts.isEmpty()) {
            throw new BadInputException(coloured.isEmpty() ? "opener.allGrey" : "opener.noPieces", MAX_PARTS);
        }
        return new OpenerShape(drawn.isPresent() ? picture.without(coloured) : picture, parts);
    }

    public Optional<ShapePart> partMadeBy(Placement placement) {
        return parts.stream().filter(part -> part.isMadeBy(placement)).findFirst();
    }

    /** Returns what is left to build after a placement has completed one of the parts and the full rows are cleared. */
    public OpenerShape after(Placement placement) {
        Lock lock = lock(board, placement);
        return new OpenerShape(
                lock.board(),
                parts.stream()
                        .filter(part -> !part.isMadeBy(placement))
                        .map(part -> new ShapePart(
                                part.piece(),
                                part.cells().stream().map(lock::afterClear).toList()))
                        .toList());
    }

    private static Lock lock(Board board, Placement placement) {
        return Position.of(RULES, board, List.of(placement.piece())).lock(Move.to(placement));
    }

    /**
     * Converts placements to parts, in the rows that they would occupy if no lines were cleared. It stops at the first
     * placement that does not fit.
     */
    private static List<ShapePart> inOriginalRows(Board start, List<Placement> sequence) {
        List<Integer> originalRows = IntStream.range(0, start.height() + 4 * sequence.size() + Board.WIDTH * 4)
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        List<ShapePart> parts = new ArrayList<>();
        Board board = start;
        for (Placement placement : sequence) {
            if (!RULES.bounds().fits(board, placement)) {
                break;
            }
            parts.add(new ShapePart(
                    placement.piece(),
                    placement.cells().stream()
                            .map(cell -> new Cell(cell.x(), originalRows.get(cell.y())))
                            .toList()));
            Lock lock = lock(board, placement);
            Board filled = lock.filled();
            for (int y = filled.height() - 1; y >= 0; y--) {
                if (filled.rows().get(y).isFull()) {
                    originalRows.remove(y);
                }
            }
            board = lock.board();
        }
        return parts;
    }
}
