package org.fangkuai.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.LongStream;
import org.fangkuai.board.BoardText;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Language;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueuePatternTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        TIJ          | TIJ
        t, i ,j,     | TIJ
        [TI]!,O      | TIO ITO
        [^IOTSZ]p2   | JL LJ
        [S,Z][SZ]    | SS SZ ZS ZZ
        ［ＴＴＩ］p1，Ｏ | TO IO
        """)
    void aPatternStandsForItsQueues(String text, String queues) {
        QueuePattern pattern = QueuePattern.parse(text);

        assertThat(LongStream.range(0, pattern.size()).mapToObj(pattern::queue).map(BoardText::formatPieces))
                .containsExactlyInAnyOrder(queues.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        T,X,I      | at character 3, "X,I": expected a piece (I O T S Z J L), * or [
        T,,I       | at character 3, ",I": expected a piece (I O T S Z J L), * or [
        *p8        | at character 3, "8": expected a number from 1 to 7
        *p10       | at character 3, "10": expected a number from 1 to 7
        [TI]p      | at the end: expected a number from 1 to 2
        [TI        | at the end: expected a piece (I O T S Z J L) or ]
        []         | at character 2, "]": expected a piece (I O T S Z J L)
        [^IOTSZJL] | at character 10, "]": this set leaves no piece
        """)
    void aBadPatternIsRefusedWithThePlace(String text, String message) {
        assertThatThrownBy(() -> QueuePattern.parse(text))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        error -> assertThat(Language.EN.say(error.reason())).isEqualTo(message));
    }
}
