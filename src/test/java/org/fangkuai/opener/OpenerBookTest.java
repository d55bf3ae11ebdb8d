package org.fangkuai.opener;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.board.Piece;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Spin;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OpenerBookTest {
    private static final OpenerBook BOOK = OpenerBook.standard();
    private static final OpenerGames GAMES = new OpenerGames();
    private static final int PERFECT_CLEAR_ATTACK = 10;

    static List<Opener> openers() {
        return BOOK.openers();
    }

    @ParameterizedTest
    @MethodSource("openers")
    void everyLinePaysWhatItClaimsAndIsRecognised(Opener opener) {
        for (OpenerLine line : opener.lines()) {
            List<PlayedMove> moves = GAMES.of(line).moves();
            assertThat(moves).as("%s", line).hasSize(line.length());
            checkQueue(moves);
            checkPayoff(line, moves);
            assertThat(BOOK.follow(moves)).as("%s", line).singleElement().satisfies(attempt -> {
                assertThat(attempt.opener()).isSameAs(opener);
                assertThat(attempt.mirrored()).isEqualTo(line.mirrored());
                assertThat(attempt.result())
                        .isEqualTo(line.endsInPerfectClear() ? Attempt.Result.PERFECT_CLEAR : Attempt.Result.FINISHED);
                assertThat(moves).allMatch(move -> attempt.bagOf(move.number()).isPresent());
            });
        }
    }

    /** A piece can be placed one move early by holding another, so no kind may run ahead of the bags dealt by then. */
    private static void checkQueue(List<PlayedMove> moves) {
        int[] used = new int[Piece.ALL.size()];
        for (PlayedMove move : moves) {
            assertThat(++used[move.lock().piece().piece().ordinal()])
                    .isLessThanOrEqualTo(move.number() / Piece.ALL.size() + 1);
        }
    }

    private static void checkPayoff(OpenerLine line, List<PlayedMove> moves) {
        List<Integer> spins = moves.stream()
                .limit(line.pieces().size())
                .map(move -> move.lock().clear())
                .filter(clear -> clear.spin() == Spin.FULL && clear.lines() > 0)
                .map(LineClear::lines)
                .toList();
        PlayedMove last = moves.get(moves.size() - 1);
        int claimed = line.spins().stream().mapToInt(lines -> 2 * lines).sum()
                + (line.endsInPerfectClear() ? PERFECT_CLEAR_ATTACK : 0);
        assertThat(spins).as("%s", line).isEqualTo(line.spins());
        assertThat(last.lock().clear().perfect()).isEqualTo(line.endsInPerfectClear());
        assertThat(claimed)
                .as("%s", line)
                .isPositive()
                .isLessThanOrEqualTo(last.countersAfter().attack());
    }

    @Test
    void everyOpenerHasItsTextsInBothLanguages() {
        for (Language language : Language.values()) {
            assertThat(BOOK.openers().stream()
                            .flatMap(opener -> Stream.of(opener.name(), opener.description()))
                            .map(Message::key))
                    .isSubsetOf(language.bundle().keySet());
        }
    }

    @Test
    void idsStay() {
        assertThat(BOOK.openers())
                .extracting(Opener::id)
                .contains(String.join(
                                " ",
                                "tki perfect-dt dt-cannon dt-cannon-2 pco grace-system jigsaw mko albatross",
                                "albatross-tsd pelican number-one ajanba hachispin sdpc stickspin gamushiro",
                                "mountainous-1 mountainous-2 mountainous-3 honey-cup stray-cannon pancake pc-spin",
                                "c-spin new-c-spin stsd stsd-io mr-t-spin")
                        .split(" ", -1));
    }
}
