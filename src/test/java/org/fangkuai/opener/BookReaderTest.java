package org.fangkuai.opener;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.solver.ShapePart;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BookReaderTest {
    private static final String BOOK = """
            # A comment
            opener sample

            bag 1 tsd
            L..ZZ.S...  L..ZZ.S...
            LTTTZZSSOO  LTTTZZSSOO
            LLTIIIISOO  LLTIIIISOO

            bag 2 pc 4  # Two lines are gone by now.
            .OO.......
            XOOXX.X...
            """;

    @Test
    void laterBagsLieAboveTheLinesThatEarlierOnesClear() throws IOException {
        List<OpenerLine> lines = read(BOOK).named("sample").lines();
        assertThat(lines).extracting(OpenerLine::mirrored).containsExactly(false, false, true, true);
        assertThat(lines.get(0).spins()).containsExactly(2);
        assertThat(lines.get(0).length()).isEqualTo(10);
        assertThat(lines.get(0).pieces())
                .endsWith(new BookPiece(new ShapePart(Piece.O, Cell.parseAll("1,2 2,2 1,3 2,3")), 2, 0));
        assertThat(lines.get(2).pieces())
                .endsWith(new BookPiece(new ShapePart(Piece.O, Cell.parseAll("7,2 8,2 7,3 8,3")), 2, 0));
    }

    @Test
    void aFileAsEditorsSaveItReadsLikeACleanOne() throws IOException {
        assertThat(read("\uFEFF"
                        + BOOK.replace("  ", "\t").replace("\n", " \r\n").strip()))
                .isEqualTo(read(BOOK));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    opener sample | opener Sample | line 2: expected "opener"
                    bag 1 tsd | bag one | line 4: expected a heading
                    bag 1 tsd | bag 1 tst | line 4: in picture 1, there must be one T
                    SOO  LLT | SOO  LL. | line 4: in picture 2, the letters do not form whole pieces
                    SOO  LLT | SOO  LT | line 7: expected rows of ten
                    SOO  LLTIIIISOO | SOO | line 7: this line has rows for 1 picture, but the first has 2
                    XOOXX.X... | XOOXXX.... | line 9: in picture 1, the X cells are not what
                    bag 2 | bag 3 | line 9: in picture 1, the X cells are not what
                    pc 4 | pc 2 | line 9: in picture 1, the pieces cannot be part of a 2-line perfect clear
                    .OO....... | opener other | line 9: no picture follows
                    """)
    void anErrorNamesItsLineAndItsCause(String right, String wrong, String message) {
        assertThat(refusal(BOOK.replace(right, wrong))).startsWith("book.txt, " + message);
    }

    @Test
    void anIdIsUsedOnce() {
        assertThat(refusal(BOOK + BOOK)).isEqualTo("book.txt, line 13: the id sample is already taken");
    }

    private static String refusal(String text) {
        return Language.EN.say(Assertions.assertThrows(BadInputException.class, () -> read(text))
                .reason());
    }

    private static OpenerBook read(String text) throws IOException {
        return BookReader.read("book.txt", new StringReader(text));
    }
}
