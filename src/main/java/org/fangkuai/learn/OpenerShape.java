package org.fangkuai.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.position.Lock;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.sets.Modern;
import org.fangkuai.text.BadInputException;

/** A shape that is to be built on a well, piece by piece and in any order that works. */
public record OpenerShape(Board board, List<Part> parts) {
    /** Four bags. */
    public static final int MAX_PARTS = 28;

    /** Openers are defined for the Modern rotation and spawn. */
    static final RuleSet RULES = Modern.atLevelOne();

    /** A piece's sorted cells. Rows that will have been cleared before it is placed may lie between them. */
    public record Part(Piece piece, List<Cell> cells) {
        public boolean isMadeBy(Placement placement) {
            return piece == placement.piece() && cells.equals(placement.cells());
        }
    }

    public OpenerShape {
        parts = List.copyOf(parts);
    }

    /**
     * The coloured cells of a picture, on its grey ones, and then some placements that follow one another. If the colours are
     * no whole pieces, all of the picture is taken as given.
     */
    public static OpenerShape of(Board picture, List<Placement> sequence) {
        List<Cell> coloured = picture.cells().stream()
                .filter(cell -> picture.blockAt(cell).map(Block::piece).isPresent())
                .toList();
        Optional<List<Part>> drawn = Tiling.of(picture, coloured).filter(found -> found.size() <= MAX_PARTS);
        List<Part> parts = new ArrayList<>(drawn.orElse(List.of()));
        parts.addAll(inFirstRows(picture, sequence.subList(0, Math.min(sequence.size(), MAX_PARTS - parts.size()))));
        if (parts.isEmpty()) {
            throw new BadInputException(coloured.isEmpty() ? "opener.allGrey" : "opener.noPieces", MAX_PARTS);
        }
        return new OpenerShape(drawn.isPresent() ? picture.without(coloured) : picture, parts);
    }

    public Optional<Part> partMadeBy(Placement placement) {
        return parts.stream().filter(part -> part.isMadeBy(placement)).findFirst();
    }

    /** What is left when a placement has made one of the parts and the full rows have gone. */
    public OpenerShape after(Placement placement) {
        Lock lock = lock(board, placement);
        return new OpenerShape(
                lock.board(),
                parts.stream()
                        .filter(part -> !part.isMadeBy(placement))
                        .map(part -> new Part(
                                part.piece,
                                part.cells.stream().map(lock::afterClear).toList()))
                        .toList());
    }

    private static Lock lock(Board board, Placement placement) {
        return Position.of(RULES, board, List.of(placement.piece())).lock(Move.to(placement));
    }

    /** Placements in the rows that they would have if none were cleared. It stops at one that does not fit. */
    private static List<Part> inFirstRows(Board start, List<Placement> sequence) {
        List<Integer> firstRows = IntStream.range(0, start.height() + 4 * sequence.size() + Board.WIDTH * 4)
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        List<Part> parts = new ArrayList<>();
        Board board = start;
        for (Placement placement : sequence) {
            if (!RULES.bounds().fits(board, placement)) {
                break;
            }
            parts.add(new Part(
                    placement.piece(),
                    placement.cells().stream()
                            .map(cell -> new Cell(cell.x(), firstRows.get(cell.y())))
                            .toList()));
            Lock lock = lock(board, placement);
            Board filled = lock.filled();
            for (int y = filled.height() - 1; y >= 0; y--) {
                if (filled.rows().get(y).isFull()) {
                    firstRows.remove(y);
                }
            }
            board = lock.board();
        }
        return parts;
    }
}
