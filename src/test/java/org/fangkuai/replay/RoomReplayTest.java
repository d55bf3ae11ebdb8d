package org.fangkuai.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fangkuai.testing.RoomRounds.bot;
import static org.fangkuai.testing.RoomRounds.person;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.board.BoardText;
import org.fangkuai.coach.MatchCourse;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.RefereeInput;
import org.fangkuai.match.MatchState;
import org.fangkuai.mode.Control;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Opponent;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.mode.builtin.RoomMode;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.Time;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.RoomRounds;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoomReplayTest {

    @ParameterizedTest
    @ValueSource(strings = {"versus", "sprint", "dig", "classic", "nes"})
    void fromAnySeatEveryBoardPlaysAsItsLoneGameDid(String game) {
        for (int players = RoomMode.MIN_PLAYERS; players <= RoomMode.MAX_PLAYERS; players += 3) {
            GameStart start = RoomRounds.start(game, players, players);
            List<RoomRounds.Board> boards = IntStream.rangeClosed(1, players)
                    .mapToObj(id -> RoomRounds.play(start, person(id, "P" + id, id)))
                    .toList();
            Replay saved = RoomReplay.of(
                    Games.info(1, "P1"),
                    start,
                    boards.stream().map(RoomRounds.Board::seat).toList());
            Replay replay = ReplayFormat.read(ReplayFormat.write(saved));

            assertThat(replay).isEqualTo(saved);
            assertThat(new SeekIndex(replay).firstMismatch()).isEmpty();
            for (int seat = 0; seat < players; seat++) {
                List<RoomRounds.Board> shown = new ArrayList<>(boards);
                shown.add(0, shown.remove(seat));
                assertPlaysAs(replay.withFirstSeat(seat), shown);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"versus", "sprint", "dig", "classic", "nes"})
    void aRoomHasItsGamesRulesButNobodyElseAtTheKeyboard(String id) {
        Mode game = Modes.named(id);
        ModeSpec alone = game.spec(OptionValues.NONE);
        ModeSpec room = RoomRounds.start(id, 3, 1).setup().spec();

        assertThat(List.of(room.goal(), room.strategy(), room.hud()))
                .containsExactly(alone.goal(), alone.strategy(), alone.hud());
        assertThat(room.countdown()).isEqualTo(3 * Time.SECOND);
        assertThat(room.controls()).doesNotContain(Control.INSTANT_RESTART, Control.UNDO);
        assertThat(room.seats().secondPerson()).isEmpty();
        assertThat(room.seats().hasGarbage()).isEqualTo(id.equals("versus"));
        assertThat(RoomMode.optionsOf(game)).map(Option::key).doesNotContain("opponent", "firstTo");
    }

    @Test
    void theServersGarbageHasItsHoleAndLeavesTheBoardsOwnStreamAlone() {
        Game game = RoomRounds.start("versus", 2, 1).newGame();
        long stream = game.snapshot().garbageRandom();
        game.apply(3 * Time.SECOND, new RefereeInput.Garbage(2, 7));
        game.apply(5 * Time.SECOND, new PlayerInput.Press(Button.DROP));

        assertThat(BoardText.format(game.snapshot().board())).endsWith("XXXXXXX.XX", "XXXXXXX.XX");
        assertThat(game.snapshot().garbageRandom()).isEqualTo(stream);
        assertThatThrownBy(() -> new RefereeInput.Garbage(41, 0)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> new RefereeInput.Garbage(1, 10)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aRoundThatWasCutShortEndsEachBoardWhereItWasLastKnownAndHasNoWinner() {
        Replay replay = RoomReplay.of(
                Games.info(1, "Ann"),
                RoomRounds.start("classic", 2, 1),
                List.of(
                        new RoomReplay.Seat(person(1, "Ann", 0), Handling.DEFAULT, List.of(), 9 * Time.SECOND),
                        new RoomReplay.Seat(person(2, "Bob", 0), Handling.DEFAULT, List.of(), 4 * Time.SECOND)));

        assertThat(replay.end().state().boards())
                .map(board -> board.outcome() + " at " + board.time() / Time.SECOND)
                .containsExactly("ENDED at 9", "ENDED at 4");
        assertThat(Figures.of(replay).orElseThrow().winners()).isEmpty();
        assertThat(replay.result()).isEmpty();
    }

    @Test
    void thePlacesSayWhoWonAndASharedFirstPlaceIsADraw() {
        List<Replay> rounds = RoomRounds.match(
                1,
                "nes",
                List.of(
                        List.of(person(1, "", 2), person(2, "", 3), person(3, "", 1)),
                        List.of(person(1, "", 1), person(2, "", 3), person(3, "", 1))));

        assertThat(rounds)
                .map(round -> Figures.of(round).orElseThrow().winners())
                .containsExactly(List.of(2), List.of());
    }

    @Test
    void goingToTheNextSeatVisitsEveryPlayerUnderAnIdOfTheirOwn() {
        Replay replay = RoomRounds.wonByBob(1, "sprint").get(2);
        List<GameRecord> sides = new ArrayList<>(List.of(replay));
        IntStream.range(0, 4).forEach(step -> sides.add(sides.get(step).fromNextSeat()));

        assertThat(sides)
                .map(side -> Language.EN.say(side.entrants().get(0).label()) + " "
                        + side.info().round().orElseThrow().winsBefore())
                .containsExactly(
                        "Ann [1, 0, 0, 1]",
                        "Expert [0, 1, 0, 1]",
                        "Player 4 [0, 1, 0, 1]",
                        "Bob [1, 1, 0, 0]",
                        "Ann [1, 0, 0, 1]");
        assertThat(sides.subList(0, 4)).map(side -> side.info().id()).doesNotHaveDuplicates();
        assertThat(sides.get(3).withFirstSeat(1)).isEqualTo(replay);
    }

    @Test
    void amongSeveralOpponentsTheCoachCountsOnlyTheGarbageThatCame() {
        Replay replay = RoomRounds.wonByBob(1, "versus").get(0);
        GameRecord bobs = replay.withFirstSeat(1);
        MatchCourse course = MatchCourse.of(bobs, bobs.moves()).orElseThrow();
        long over = course.end().board(0).time();
        int sent = replay.inputs()
                .filter(each -> each.seat() == 1 && each.time() <= over)
                .mapToInt(each -> each.input() instanceof RefereeInput.Garbage garbage ? garbage.rows() : 0)
                .sum();

        assertThat(course.opponentsAttack(course.end())).isEqualTo(sent).isPositive();
    }

    @Test
    void aNameKeepsNothingThatCouldControlATerminalOrReverseALine() {
        String name = "A\u001b[2J\n\tn" + Character.toString(0x202E) + "n" + "!".repeat(100);

        assertThat(person(1, name, 1).name()).isEqualTo("A[2Jnn" + "!".repeat(34));
    }

    @Test
    void aFileWhoseEntrantsAreMissingOrImpossibleIsDamaged() {
        Replay good = RoomRounds.wonByBob(1, "dig").get(0);
        Entrant ann = person(1, "Ann", 1);
        for (List<Entrant> entrants : List.of(
                List.<Entrant>of(),
                List.of(ann, person(2, "", 2)),
                List.of(ann, person(2, "", 2), ann),
                List.of(ann, person(2, "", 2), bot(3, Opponent.NOVICE, 4)))) {
            byte[] file = ReplayFormat.write(new Replay(
                    good.info(), good.gameStart(), true, good.entries(), good.length(), entrants, good.summary()));

            assertThatThrownBy(() -> ReplayFormat.read(file)).isInstanceOf(BadInputException.class);
        }
    }

    @Test
    void theSampleOfVersionThreeStillPlays() throws IOException {
        byte[] file = Files.readAllBytes(Path.of("src/test/resources/samples/replay-3-online.fkr"));
        Replay replay = ReplayFormat.read(file);

        assertThat(file[4]).isEqualTo((byte) 3);
        assertThat(new SeekIndex(replay).firstMismatch()).isEmpty();
        assertThat(replay.entrants())
                .containsExactly(person(1, "方小块", 2), person(2, "Bob", 1), bot(4, Opponent.EXPERT, 3));
        assertThat(replay.inputs()).anyMatch(each -> each.input() instanceof RefereeInput.Garbage);
        assertThat(replay.end().state().board(1).outcome()).isEqualTo(Outcome.FINISHED);
    }

    private static void assertPlaysAs(GameRecord side, List<RoomRounds.Board> boards) {
        MatchState end = side.end().state();
        assertThat(side.gameStart().setup().handling())
                .isEqualTo(boards.get(0).seat().handling());
        assertThat(side.entrants())
                .isEqualTo(boards.stream().map(board -> board.seat().entrant()).toList());
        assertThat(StateHash.of(end))
                .isEqualTo(StateHash.of(new MatchState(
                        boards.stream().map(RoomRounds.Board::end).toList())));
        assertThat(side.moves()).map(PlayedMove::lock).isEqualTo(boards.get(0).locks());
    }
}
