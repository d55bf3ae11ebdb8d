package org.fangkuai.exchange.fumen;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/** Reads a fumen: alone, inside a link, or in a chat message. */
public final class FumenReader {
    public static final int MAX_MEGABYTES = 1;
    public static final int MAX_PAGES = 10_000;

    private final FumenText text;
    private final Digits digits;
    private final Grid grid;
    private String comment = "";
    private int unchangedPages;

    private FumenReader(FumenText text) {
        this.text = text;
        digits = new Digits(text.digits());
        grid = new Grid(text.rows());
    }

    /** Returns the pages of the first fumen in the text that can be read. */
    public static List<Page> read(String text) {
        if (text.length() > MAX_MEGABYTES << 20) {
            throw new BadInputException("error.fumen.tooLarge", MAX_MEGABYTES);
        }
        List<BadInputException> errors = new ArrayList<>();
        for (FumenText candidate : FumenText.allIn(text)) {
            try {
                return new FumenReader(candidate).pages();
            } catch (BadInputException error) {
                errors.add(error);
            }
        }
        throw errors.get(0);
    }

    private List<Page> pages() {
        List<Page> pages = new ArrayList<>();
        while (digits.hasMore()) {
            if (pages.size() == MAX_PAGES) {
                throw new BadInputException("error.fumen.tooManyPages", MAX_PAGES);
            }
            int start = digits.position();
            boolean pageIsDue = unchangedPages > 0;
            try {
                pages.add(page());
            } catch (BadInputException error) {
                boolean tooShort = error.reason().key().equals("error.fumen.cutShort");
                if (!pageIsDue && text.isProseAt(start, tooShort)) {
                    return List.copyOf(pages);
                }
                if (tooShort) {
                    text.checkEnding(/* atEndOfPage= */ false);
                }
                throw error.in(Message.of("error.fumen.page", pages.size() + 1));
            }
        }
        text.checkEnding(/* atEndOfPage= */ true);
        if (pages.isEmpty()) {
            throw new BadInputException("error.fumen.noPage");
        }
        return List.copyOf(pages);
    }

    private Page page() {
        if (unchangedPages > 0) {
            unchangedPages--;
        } else {
            readChanges();
        }
        Operation operation = Operation.unpack(digits.read(Operation.DIGITS), grid);
        Page page = new Page(
                grid.board(),
                operation.piece(),
                operation.commented() ? Comments.read(digits) : comment,
                operation.locks());
        grid.apply(operation);
        comment = Quiz.inherited(page.comment(), operation);
        return page;
    }

    private void readChanges() {
        int size = grid.cells.length;
        for (int covered = 0; covered < size; ) {
            int run = digits.read(2);
            int delta = run / size - Grid.GREY;
            int length = run % size + 1;
            if (covered + length > size) {
                throw new BadInputException("error.fumen.run");
            }
            for (int end = covered + length; covered < end; covered++) {
                grid.cells[covered] += delta;
                if (grid.cells[covered] < 0 || grid.cells[covered] > Grid.GREY) {
                    throw new BadInputException("error.fumen.colour");
                }
            }
            if (length == size && delta == 0) {
                unchangedPages = digits.read(1);
            }
        }
    }
}
