package org.fangkuai.exchange.fumen;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/** Reads a fumen, alone or inside a link. */
public final class FumenReader {
    public static final int MAX_MEGABYTES = 1;
    public static final int MAX_PAGES = 10_000;

    private static final Pattern PERCENT = Pattern.compile("%(\\p{XDigit}{2})");
    private static final Pattern DATA = Pattern.compile("(?i)[vmd](115|110)@([^&#]*+)");
    private static final Pattern OTHER_VERSION = Pattern.compile("(?i)[vmd](\\d{3})@");
    private static final Pattern IGNORED = Pattern.compile("(?U)[?\\s\\uFEFF\\u200B]");

    private final Digits digits;
    private final Grid grid;
    private String comment = "";
    private int unchangedPages;

    private FumenReader(Digits digits, int rows) {
        this.digits = digits;
        grid = new Grid(rows);
    }

    public static List<Page> read(String text) {
        if (text.length() > MAX_MEGABYTES << 20) {
            throw new BadInputException("error.fumen.tooLarge", MAX_MEGABYTES);
        }
        String plain = PERCENT.matcher(text)
                .replaceAll(escape ->
                        Matcher.quoteReplacement(Character.toString(HexFormat.fromHexDigits(escape.group(1)))));
        Matcher data = DATA.matcher(plain);
        if (!data.find()) {
            Matcher other = OTHER_VERSION.matcher(plain);
            throw other.find()
                    ? new BadInputException("error.fumen.version", other.group(1))
                    : new BadInputException("error.fumen.notOne");
        }
        Digits digits = new Digits(IGNORED.matcher(data.group(2)).replaceAll(""));
        return new FumenReader(digits, data.group(1).equals("115") ? Grid.ROWS : Grid.OLD_ROWS).pages();
    }

    private List<Page> pages() {
        if (!digits.hasMore()) {
            throw new BadInputException("error.fumen.noPage");
        }
        List<Page> pages = new ArrayList<>();
        while (digits.hasMore()) {
            if (pages.size() == MAX_PAGES) {
                throw new BadInputException("error.fumen.tooManyPages", MAX_PAGES);
            }
            try {
                pages.add(page());
            } catch (BadInputException error) {
                throw error.in(Message.of("error.fumen.page", pages.size() + 1));
            }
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
        Page page = new Page(grid.board(), operation.piece(), operation.commented() ? Comments.read(digits) : comment);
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
