package org.fangkuai.opener;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.Spin;
import org.fangkuai.solver.ShapePart;
import org.fangkuai.text.BadInputException;

/**
 * An opener that the player drew or pasted. Its pictures may be variants of one another, or follow one another, as the
 * pages of a published fumen do.
 *
 * @param board what every line is built on
 */
public record PastedOpener(Board board, List<OpenerLine> lines) {
    /** The limit for one picture is four bags of pieces. */
    public static final int MAX_PARTS = 28;

    private static final int MAX_PICTURES = 100;
    private static final int MAX_LINES = 64;

    public PastedOpener {
        lines = List.copyOf(lines);
    }

    /** A board whose coloured cells are pieces to place, and then some more placements in order. */
    public record Picture(Board board, List<Placement> sequence) {}

    /** The pieces of a picture, the board under them, and the two together before any row clears. */
    private record Layer(Board base, List<BookPiece> pieces, Board filled) {}

    /**
     * The first picture that can be built decides the board. Others on the same board are variants, and those on
     * what a picture leaves carry it on. The rest are left out. On an empty board, the mirrors count too.
     */
    public static PastedOpener of(List<Picture> pictures, MoveGenerators generators) {
        List<Layer> layers = pictures.stream()
                .limit(MAX_PICTURES)
                .flatMap(picture -> layer(picture, generators).stream())
                .distinct()
                .toList();
        if (layers.isEmpty()) {
            boolean allGrey = pictures.stream()
                    .allMatch(picture -> Tiling.colouredCells(picture.board).isEmpty());
            throw new BadInputException(allGrey ? "opener.allGrey" : "opener.noPieces", MAX_PARTS);
        }
        List<Layer> possible = layers.stream()
                .filter(layer ->
                        Construction.of(layer.base, layer.pieces, generators).canFinishBag())
                .toList();
        if (possible.isEmpty()) {
            throw new BadInputException("opener.impossible");
        }
        Board board = possible.get(0).base;
        List<OpenerLine> found = new ArrayList<>();
        addLines(possible, board, List.of(), RowMap.START, found);
        List<OpenerLine> lines = found.stream()
                .filter(line -> found.stream().noneMatch(other -> isPartOf(line, other)))
                .toList();
        return new PastedOpener(
                board,
                Stream.concat(
                                lines.stream(),
                                lines.stream()
                                        .filter(any -> board.height() == 0)
                                        .map(OpenerLine::mirror))
                        .toList());
    }

    private static boolean isPartOf(OpenerLine line, OpenerLine longer) {
        return longer.pieces().size() > line.pieces().size() && longer.pieces().containsAll(line.pieces());
    }

    /** Authors draw other arrangements above a picture, with an empty row in between. */
    private static Board withoutSketches(Board board) {
        Board grounded = new Board(
                board.rows().stream().takeWhile(row -> row.bits() != 0).toList());
        return grounded.height() > 0 ? grounded : board;
    }

    /** A picture that was mirrored by hand often still has the colours of the other side. */
    private static Optional<List<ShapePart>> piecesIn(Board board) {
        return Stream.of(Set.<Piece>of(), Set.of(Piece.J, Piece.L), Set.of(Piece.S, Piece.Z), Set.copyOf(Piece.ALL))
                .map(swapped -> recoloured(board, swapped))
                .flatMap(picture -> Tiling.of(picture, Tiling.colouredCells(picture)).stream())
                .filter(found -> found.size() <= MAX_PARTS)
                .findFirst();
    }

    private static Board recoloured(Board board, Set<Piece> swapped) {
        Board changed = board;
        for (Cell cell : board.cells()) {
            Optional<Piece> piece = board.blockAt(cell).map(Block::piece).filter(swapped::contains);
            if (piece.isPresent()) {
                changed = changed.without(List.of(cell))
                        .with(List.of(cell), new Block(piece.get().mirror(), 0));
            }
        }
        return changed;
    }

    private static void addLines(
            List<Layer> layers, Board board, List<BookPiece> earlier, RowMap rows, List<OpenerLine> lines) {
        int before = lines.size();
        int bag = earlier.isEmpty() ? 1 : earlier.get(earlier.size() - 1).bag() + 1;
        // After a perfect clear, a picture on the empty board is another variant of the first bag.
        boolean goesOn = earlier.isEmpty() || board.height() > 0;
        for (int index = 0; goesOn && index < layers.size() && lines.size() < MAX_LINES; index++) {
            Layer layer = layers.get(index);
            if (layer.base.hasOutlineOf(board)) {
                Stream<BookPiece> added = layer.pieces.stream()
                        .map(piece -> new BookPiece(
                                rows.toOpener(piece.part().piece(), piece.part().cells()),
                                bag + piece.bag(),
                                piece.spinLines()));
                addLines(
                        layers.subList(index + 1, layers.size()),
                        layer.filled.withoutFullRows(),
                        Stream.concat(earlier.stream(), added).toList(),
                        rows.afterClearing(layer.filled),
                        lines);
            }
        }
        if (lines.size() == before) {
            lines.add(new OpenerLine(earlier, 0, false));
        }
    }

    /** If the coloured cells do not form whole pieces, they are part of the base. The pieces' bags count from 0. */
    private static Optional<Layer> layer(Picture picture, MoveGenerators generators) {
        Board shown = withoutSketches(picture.board);
        List<ShapePart> drawn = piecesIn(shown).orElse(List.of());
        List<BookPiece> pieces = new ArrayList<>();
        drawn.forEach(part -> pieces.add(new BookPiece(part, 0, spinLines(shown, part, generators))));
        Board filled = shown;
        for (Placement placement :
                picture.sequence.stream().limit(MAX_PARTS - drawn.size()).toList()) {
            Board board = filled.withoutFullRows();
            if (!generators.rules().bounds().fits(board, placement)) {
                break;
            }
            ShapePart part = RowMap.START.afterClearing(filled).toOpener(placement.piece(), placement.cells());
            int spinLines =
                    spinLines(board.with(placement), new ShapePart(part.piece(), placement.cells()), generators);
            pieces.add(new BookPiece(part, pieces.size() / Piece.ALL.size(), spinLines));
            filled = filled.with(part.cells(), new Block(part.piece(), 0));
        }
        Board base = drawn.isEmpty() ? shown : shown.without(Tiling.colouredCells(shown));
        return pieces.isEmpty() ? Optional.empty() : Optional.of(new Layer(base, pieces, filled));
    }

    /** Returns the lines that a T clears if it can only be spun into its place, and otherwise 0. */
    private static int spinLines(Board picture, ShapePart part, MoveGenerators generators) {
        Board around = picture.without(part.cells());
        boolean spins = part.piece() == Piece.T
                && generators
                        .moves(Position.of(generators.rules(), around, List.of(Piece.T)), new MovementLimit.Free())
                        .stream()
                        .filter(move -> part.isMadeBy(move.placement()))
                        .map(Move::spin)
                        .collect(Collectors.toSet())
                        .equals(Set.of(Spin.FULL));
        return spins ? picture.fullRows() - around.fullRows() : 0;
    }
}
