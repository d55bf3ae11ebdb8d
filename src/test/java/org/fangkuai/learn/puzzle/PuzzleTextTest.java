package org.fangkuai.learn.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.position.Move;
import org.fangkuai.rules.Spin;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Language;
import org.fangkuai.text.Names;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleTextTest {
    private static final String DOUBLE = "tSpinDouble 510 modern spin:2 OT JJJJ....../LLL...SSOO/XXXX.XXXXX Ts3,0*";
    private static final String NES = "quad 700 nes quad OI ..JJJLLLT./..JOOLSTT./XXXXXXXXX./XXXXXXXXX. On0,2 Ie9,0";

    /** Players' files hold these lines and ids. */
    @Test
    void releasedLinesKeepTheirMeaningAndTheirIds() {
        Puzzle spin = PuzzleText.parse(DOUBLE);

        assertThat(spin.id()).isEqualTo("909d00258845");
        assertThat(spin.theme()).isEqualTo(PuzzleTheme.T_SPIN_DOUBLE);
        assertThat(spin.rating()).isEqualTo(510);
        assertThat(spin.task().setup()).isEqualTo(ExerciseMode.MODERN);
        assertThat(spin.task().solution())
                .containsExactly(new Move(Piece.T.facing(Orientation.SOUTH).at(4, 1), Spin.FULL, true));
        assertThat(PuzzleText.format(spin)).isEqualTo(DOUBLE);
        assertThat(PuzzleText.parse(NES).id()).isEqualTo("8bc518ba5dff");
        assertThat(PuzzleText.format(PuzzleText.parse(NES))).isEqualTo(NES);
        assertThat(PuzzleTheme.ALL.stream().map(Names::of).collect(Collectors.joining(" ")))
                .isEqualTo("perfectClear tSpinDouble tSpinTriple slot dig combo quad survival tuck");
    }

    @Test
    void theIdDependsOnTheTaskAndNotOnItsRatingOrColours() {
        String id = PuzzleText.parse(DOUBLE).id();

        assertThat(idWith("510", "900")).isEqualTo(id);
        assertThat(idWith("JJJJ", "IIII")).isEqualTo(id);
        assertThat(List.of(id, idWith("OT", "ST"), idWith("JJJJ.", ".JJJ."), idWith("spin:2", "lines:2")))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ' Ts3,0*'   | ''            | has only 6 fields
            tSpinDouble | double        | "double" is not one of perfectClear
            510         | hard          | "hard" is not a whole number
            modern      | tetris        | "tetris" is not one of classic
            spin:2      | spin          | write it like spin:2
            spin:2      | quad:4        | write it like quad
            spin:2      | spin:4        | "4" is not a whole number from 1 to 3
            spin:2      | spin:3        | the moves do not reach the objective
            ' OT '      | ' OTOTOTO '   | 6
            ' OT '      | ' OOT '       | neither next nor available by hold
            modern      | modern-nohold | cannot lock as the move Ts3,0* says
            JJJJ.       | JJJJ          | row 1 has 9 characters
            Ts3,0*      | T3,0          | "T3,0" is not a move
            Ts3,0*      | Ts3,5         | cannot lock as the move Ts3,5 says
            Ts3,0*      | Ts9,99        | cannot lock as the move Ts9,99 says
            Ts3,0*      | Ts3,0* On8,0  | over before the move On8,0
            """)
    void aBadLineIsRefusedWithItsCause(String good, String bad, String cause) {
        assertThatThrownBy(() -> PuzzleText.parse(DOUBLE.replace(good, bad)))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        error -> assertThat(Language.EN.say(error.reason())).contains(cause));
    }

    @Test
    void aFileReadsAlikeHoweverAnEditorSavedIt() throws IOException {
        String typed = "\uFEFF# 谜题\r\n\r\n  " + DOUBLE.toLowerCase(Locale.ROOT).replace(" ", "\t\u00A0") + " # mine\r\n"
                + NES.replace(',', '，');
        List<Puzzle> clean = List.of(PuzzleText.parse(DOUBLE), PuzzleText.parse(NES));

        assertThat(read(typed.getBytes(StandardCharsets.UTF_8))).isEqualTo(clean);
        assertThat(read(typed.getBytes(StandardCharsets.UTF_16LE))).isEqualTo(clean);
    }

    @Test
    void anErrorInAFileNamesItsLine() {
        byte[] twice = (DOUBLE + "\n\n" + DOUBLE).getBytes(StandardCharsets.UTF_8);

        assertThatThrownBy(() -> read(twice))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        error -> assertThat(Language.EN.say(error.reason()))
                                .isEqualTo("mine.txt, line 3: an earlier line has the same puzzle"));
    }

    private static String idWith(String old, String other) {
        return PuzzleText.parse(DOUBLE.replace(old, other)).id();
    }

    private static List<Puzzle> read(byte[] file) throws IOException {
        return PuzzleBook.read("mine.txt", new ByteArrayInputStream(file), PuzzleText::parse)
                .puzzles();
    }
}
