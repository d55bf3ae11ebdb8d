package org.fangkuai.opener;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.text.BadInputException;

/** The pictures of one opener, each joined to the pictures of the bag before on which it is built. */
final class StageTree {
    private final List<Node> nodes = new ArrayList<>();

    /** A picture at the end of one path, with the pieces and the cleared rows of that whole path. */
    private record Node(Stage stage, List<BookPiece> pieces, RowMap rows, List<Node> children) {
        static Node of(Stage stage, List<BookPiece> earlier, RowMap rows) {
            return new Node(
                    stage,
                    Stream.concat(earlier.stream(), stage.pieces(rows).stream()).toList(),
                    rows.afterClearing(stage.picture()),
                    new ArrayList<>());
        }
    }

    void add(Stage stage) {
        List<Node> added = new ArrayList<>();
        if (stage.isFirst()) {
            added.add(Node.of(stage, List.of(), RowMap.START));
        }
        for (Node parent : nodes) {
            if (stage.follows(parent.stage())) {
                Node child = Node.of(stage, parent.pieces(), parent.rows());
                parent.children().add(child);
                added.add(child);
            }
        }
        if (added.isEmpty()) {
            throw new BadInputException("error.book.base");
        }
        added.forEach(StageTree::checkPerfectClear);
        nodes.addAll(added);
    }

    /** A line ends at each picture that sets up a perfect clear, and at each that no other picture follows. */
    Opener toOpener(String id) {
        List<OpenerLine> lines = nodes.stream()
                .filter(node -> node.children().isEmpty() || node.stage().perfectClearLines() > 0)
                .map(node -> new OpenerLine(node.pieces(), node.stage().perfectClearLines(), false))
                .toList();
        if (lines.isEmpty()) {
            throw new BadInputException("error.book.noPicture");
        }
        return new Opener(
                id,
                Stream.concat(lines.stream(), lines.stream().map(OpenerLine::mirror))
                        .toList());
    }

    private static void checkPerfectClear(Node node) {
        int lines = node.stage().perfectClearLines();
        boolean fits = node.pieces().stream()
                .flatMap(piece -> piece.part().cells().stream())
                .allMatch(cell -> cell.y() < lines);
        if (lines > 0 && (lines % 2 != 0 || !fits)) {
            throw new BadInputException("error.book.perfectClear", lines);
        }
    }
}
