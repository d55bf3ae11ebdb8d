package org.fangkuai.exchange.fumen;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.fangkuai.board.Placement;
import org.fangkuai.text.BadInputException;

/** Writes pages as a fumen of version 115. Its field has 23 rows: what lies higher is left out, a piece as a whole. */
public final class FumenWriter {
    private static final int FIRST_LINE = 42;
    private static final int LINE = 47;

    private final StringBuilder digits = new StringBuilder();
    private Grid left = new Grid(Grid.ROWS);
    private String comment = "";

    /** The unchanged pages in a row so far, and the place of the digit that counts them. */
    private int unchangedPages;

    private int counter;

    private FumenWriter() {}

    public static String write(List<Page> pages) {
        if (pages.size() > FumenReader.MAX_PAGES) {
            throw new BadInputException("error.fumen.tooManyPages", FumenReader.MAX_PAGES);
        }
        FumenWriter writer = new FumenWriter();
        pages.forEach(writer::add);
        StringBuilder text = new StringBuilder("v115@");
        for (int index = 0; index < writer.digits.length(); index++) {
            text.append(index % LINE == FIRST_LINE ? "?" : "").append(writer.digits.charAt(index));
        }
        return text.toString();
    }

    private void add(Page page) {
        boolean first = digits.isEmpty();
        Grid grid = Grid.of(page.board());
        addChanges(grid);
        Optional<Placement> piece =
                page.piece().filter(placed -> placed.cells().stream().allMatch(grid::contains));
        Operation operation = new Operation(
                piece, /* rises= */ false, /* mirrors= */ false, !page.comment().equals(comment), /* locks= */ true);
        digits.append(Digits.of(operation.pack(grid, first), Operation.DIGITS));
        if (operation.commented()) {
            digits.append(Comments.write(page.comment()));
        }
        grid.carryOut(operation);
        left = grid;
        comment = Quiz.inherited(page.comment(), operation);
    }

    private void addChanges(Grid grid) {
        if (!Arrays.equals(grid.cells, left.cells)) {
            unchangedPages = 0;
            addRuns(grid);
        } else if (unchangedPages % Digits.BASE == 0) {
            unchangedPages = 1;
            addRuns(grid);
            counter = digits.length();
            digits.append(Digits.of(0, 1));
        } else {
            digits.replace(counter, counter + 1, Digits.of(unchangedPages++, 1));
        }
    }

    private void addRuns(Grid grid) {
        int size = grid.cells.length;
        for (int start = 0, end = 1; start < size; start = end++) {
            int gain = grid.cells[start] - left.cells[start];
            while (end < size && grid.cells[end] - left.cells[end] == gain) {
                end++;
            }
            digits.append(Digits.of((gain + Grid.GREY) * size + end - start - 1, 2));
        }
    }
}
