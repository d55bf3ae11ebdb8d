package org.fangkuai.exchange.fumen;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.fangkuai.board.Placement;
import org.fangkuai.text.BadInputException;

/**
 * Writes pages as a version 115 fumen. A fumen's field has 23 rows, so higher blocks are left out, and a piece that
 * reaches higher is left out entirely.
 */
public final class FumenWriter {
    private static final int FIRST_LINE = 42;
    private static final int LINE = 47;

    private final StringBuilder digits = new StringBuilder();
    private Grid previous = new Grid(Grid.ROWS);
    private String comment = "";

    /**
     * The number of consecutive unchanged pages so far. {@code counterIndex} is the position of the digit that stores
     * it.
     */
    private int unchangedPages;

    private int counterIndex;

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
                piece, /* rises= */ false, /* mirrors= */ false, !page.comment().equals(comment), page.locks());
        digits.append(Digits.of(operation.pack(grid, first), Operation.DIGITS));
        if (operation.commented()) {
            digits.append(Comments.write(page.comment()));
        }
        grid.apply(operation);
        previous = grid;
        comment = Quiz.inherited(page.comment(), operation);
    }

    private void addChanges(Grid grid) {
        if (!Arrays.equals(grid.cells, previous.cells)) {
            unchangedPages = 0;
            addRuns(grid);
        } else if (unchangedPages % Digits.BASE == 0) {
            unchangedPages = 1;
            addRuns(grid);
            counterIndex = digits.length();
            digits.append(Digits.of(0, 1));
        } else {
            digits.replace(counterIndex, counterIndex + 1, Digits.of(unchangedPages++, 1));
        }
    }

    private void addRuns(Grid grid) {
        int size = grid.cells.length;
        for (int start = 0, end = 1; start < size; start = end++) {
            int delta = grid.cells[start] - previous.cells[start];
            while (end < size && grid.cells[end] - previous.cells[end] == delta) {
                end++;
            }
            digits.append(Digits.of((delta + Grid.GREY) * size + end - start - 1, 2));
        }
    }
}
