package org.fangkuai.exchange.tetrio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.fangkuai.exchange.Imports.atMillis;
import static org.fangkuai.exchange.Imports.first;
import static org.fangkuai.exchange.Imports.play;
import static org.fangkuai.exchange.Imports.refusal;
import static org.fangkuai.testing.TetrioFiles.loser;
import static org.fangkuai.testing.TetrioFiles.winner;

import java.util.Collections;
import java.util.List;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Shape;
import org.fangkuai.engine.Outcome;
import org.fangkuai.exchange.Imports;
import org.fangkuai.exchange.ReplayReader;
import org.fangkuai.exchange.imported.Limits;
import org.fangkuai.exchange.imported.NumberedGame;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.exchange.imported.Round;
import org.fangkuai.exchange.imported.Source;
import org.fangkuai.mode.builtin.GameKind;
import org.fangkuai.position.Position;
import org.fangkuai.replay.MoveList;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.ComboState;
import org.fangkuai.rules.Time;
import org.fangkuai.stats.Stat;
import org.fangkuai.stats.Statistics;
import org.fangkuai.testing.TetrioFiles;
import org.fangkuai.testing.TetrioGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TetrioReaderTest {
    private static final List<List<TetrioGame>> ONE_ALL =
            List.of(List.of(winner("Ann"), loser("Bob")), List.of(winner("Bob"), loser("Ann")));

    private final TetrioGame game = new TetrioGame("Ann");

    @Test
    void aMatchHasItsPlayersRoundsAndScore() {
        ReplayFile match = ReplayReader.read(TetrioFiles.match());

        assertThat(match.source()).isEqualTo(Source.TETRIO);
        assertThat(match.kind()).contains(GameKind.VERSUS);
        assertThat(match.playedAt()).isEqualTo(1_772_366_400_000L);
        assertThat(match.players())
                .extracting(Player::name, match::score)
                .containsExactly(tuple("Ann", 2), tuple("Bob", 1));
        assertThat(match.winners()).extracting(Player::name).containsExactly("Ann");
        assertThat(match.games())
                .extracting(each -> each.number() + " " + each.roundNumber() + " "
                        + each.player().name())
                .containsExactly("1 1 Ann", "2 1 Bob", "3 2 Bob", "4 2 Ann", "5 3 Ann", "6 3 Bob");
    }

    @Test
    void anOldMatchReadsLikeACurrentOne() {
        ReplayFile old = ReplayReader.read(TetrioFiles.oldMatch(ONE_ALL));
        ReplayFile current = ReplayReader.read(TetrioFiles.match(ONE_ALL));

        assertThat(old.winners()).extracting(Player::name).containsExactly("Ann", "Bob");
        assertThat(old.games().stream().map(Imports::board))
                .containsExactlyElementsOf(
                        current.games().stream().map(Imports::board).toList());
    }

    @Test
    void bothBoardsPlayInTimeWithTheirGarbage() {
        ReplayFile match = ReplayReader.read(TetrioFiles.match());
        NumberedGame ann = match.game(1);
        NumberedGame bob = match.game(2);

        assertThat(atMillis(ann, 900).incoming().rows()).hasSize(4);
        assertThat(Cell.corner(atMillis(ann, 900).piece().orElseThrow().cells()).x())
                .isZero();
        assertThat(atMillis(ann, 1000).board().garbageRows()).isEqualTo(4);
        assertThat(atMillis(ann, 2000).counters().attack()).isEqualTo(4);
        assertThat(atMillis(bob, 2000).incoming().rows()).hasSize(4);
        assertThat(BoardText.formatPieces(atMillis(ann, 3500).position().known()))
                .isEqualTo("ZJLSJSL");
        assertThat(atMillis(bob, 6500).outcome()).isEqualTo(Outcome.LOST);
        assertThat(atMillis(ann, 6500).outcome()).isNull();
        assertThat(ann.end().outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(Stat.PPS.value(bob.end(), Statistics.NONE)).hasValue(1);
    }

    @Test
    void eachMoveHasWhatItsPlayerSaw() {
        List<PlayedMove> moves = first(TetrioFiles.match()).moves();
        Position afterTheQuad = moves.get(2).position();

        assertThat(BoardText.formatPieces(afterTheQuad.known())).isEqualTo("TZJLSJ");
        assertThat(afterTheQuad.upcoming()).extracting(Shape::piece).hasSize(6).doesNotContain(Piece.J);
        assertThat(afterTheQuad.comboState()).isEqualTo(new ComboState(1, 1));
        assertThat(moves.get(3).played().hold()).isTrue();
        assertThat(moves).allMatch(PlayedMove::canBeRetried);
        assertThat(ReplayReader.read(TetrioFiles.match()).game(2).moves())
                .extracting(move -> move.before().incoming())
                .containsExactly(0, 0, 0, 0, 0, 8);
    }

    @Test
    void keyPressesCountForFinesse() {
        assertThat(play(game.keys("left left left left drop left drop").pieces(2))
                        .moves())
                .extracting(move -> move.finesse().latestFaults())
                .containsExactly(3, 0);
    }

    @Test
    void aSprintCountsDownItsLinesAndEndsInTheFrameAfterTheLastOne() {
        NumberedGame sprint = first(TetrioFiles.sprint());

        assertThat(sprint.moves()).extracting(move -> move.before().linesLeft()).containsOnly(1);
        assertThat(sprint.moves())
                .filteredOn(PlayedMove::wins)
                .extracting(PlayedMove::number)
                .containsExactly(7);
        assertThat(sprint.end().elapsed()).isEqualTo(Time.millis(3500));
        assertThat(sprint.player().name()).isEqualTo("Ann");
    }

    @Test
    void eachGameHasAnIdOfItsOwnThatIsTheSameAtEveryReading() {
        assertThat(ids(TetrioFiles.match(ONE_ALL))).doesNotHaveDuplicates().isEqualTo(ids(TetrioFiles.match(ONE_ALL)));
    }

    @ParameterizedTest
    @CsvSource({
        "5, 4, 4, 4, '5 for pieces, but its keys give 4'",
        "4, 3, 4, 4, '3 for lines, but its keys give 4'",
        "4, 4, 5, 4, '5 for attack, but its keys give 4'",
        "4, 4, 4, 0, '0 for garbage cleared, but its keys give 4'"
    })
    void aGameThatDiffersFromItsTotalsIsRefused(int pieces, int lines, int attack, int cleared, String difference) {
        assertThat(refusal(TetrioFiles.solo(winner("Ann").totals(pieces, lines, attack, cleared))))
                .isEqualTo("the file stores " + difference + "; TETR.IO’s rules may have changed");
    }

    @Test
    void theLastBoardIsComparedToo() {
        game.garbage(1).keys("20 drop").pieces(1);

        assertThat(play(game.lastBoard("....OO....", "....OO....", "XXXXX.XXXX"))
                        .moves())
                .hasSize(1);
        game.lastBoard("....OO....", "....OO....", "XXXX.XXXXX");
        assertThat(refusal(TetrioFiles.solo(game))).contains("last board", "rules may have changed");
        assertThat(refusal(TetrioFiles.oldSolo(game))).contains("last board");
    }

    @Test
    void oneBadRoundSpoilsNeitherTheOthersNorTheScore() {
        ReplayFile match = ReplayReader.read(TetrioFiles.match(List.of(
                List.of(winner("Ann"), loser("Bob").pieces(9)),
                List.of(winner("Ann").keys("999999 drop"), loser("Bob")),
                List.of(winner("Bob"), loser("Ann")))));

        assertThat(match.rounds())
                .hasExactlyElementsOfTypes(Round.Refused.class, Round.Refused.class, Round.Played.class);
        assertThat(match.players()).extracting(match::score).containsExactly(2, 1);
        assertThat(match.game(6).moves()).hasSize(6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            zenith: true, bagtype: zenith | Quick Play
            boardheight: 50               | boardheight set to 50
            kickset: ASC                  | kickset set to "ASC"
            version: 20                   | version set to 20
            passthrough: limited          | passthrough set to "limited"
            garbageentry: continuous      | garbageentry set to "continuous"
            map: [1]                      | map set to [1]
            g: -1                         | g: expected a number from 0 to
            g: 1e999                      | g: expected a number from 0 to
            seed: null                    | seed is missing
            """)
    void rulesThatCannotBePlayedAreRefusedByName(String options, String reason) {
        assertThat(refusal(TetrioFiles.solo(game.options(options)))).contains(reason);
    }

    @Test
    void anOptionMayBeGivenAtItsDefault() {
        game.options("boardwidth: 10.0, bagtype: 7bag, map: '', passthrough: false, spinbonuses: all-mini");

        assertThat(first(TetrioFiles.oldSolo(game.keys("drop").pieces(1))).moves())
                .hasSize(1);
    }

    @Test
    void aGameMayLastThreeHoursAndAFileADay() {
        TetrioGame longest = game.options("g: 0").keys("647999");

        assertThat(play(longest).end().elapsed()).isEqualTo(Limits.LONGEST_GAME);
        assertThat(refusal(TetrioFiles.match(Collections.nCopies(9, List.of(longest)))))
                .contains("24 hours");
        assertThat(refusal(TetrioFiles.match(List.of(Collections.nCopies(17, winner("Ann"))))))
                .contains("16 players");
        assertThat(refusal(TetrioFiles.solo(longest.keys("648000")))).isEqualTo("the game lasts more than 3 hours");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            g: 1000000, gincrease: 1000000                             | arr: 1e-320
            levels: true, levelspeed: 0, startinglevel: 1000000        | das: 0
            levels: true, levelstatic: true, levelstaticspeed: 0       | sdf: 1000000
            seed: -2147483646, garbagemultiplier: 1000000              | dcd: 1000000
            """)
    @Timeout(20)
    void noNumberHangsTheSimulation(String options, String handling) {
        String file = TetrioFiles.solo(
                winner("Ann").options(options).handling(handling).pieces(1000));

        assertThat(refusal(file)).startsWith("the file stores 1,000 for pieces");
    }

    @Test
    void aNameKeepsItsTextButNothingThatControlsATerminal() {
        String name = "\u001b[2J=方{0}'\u202e\u2028\n" + "x".repeat(100);

        assertThat(play(new TetrioGame(name)).player().name())
                .startsWith("[2J=方{0}'xxx")
                .hasSize(40);
    }

    private static List<Long> ids(String file) {
        return ReplayReader.read(file).games().stream()
                .map(each -> ((MoveList) each.round().game())
                        .withFirstSeat(each.seat())
                        .info()
                        .id())
                .toList();
    }
}
