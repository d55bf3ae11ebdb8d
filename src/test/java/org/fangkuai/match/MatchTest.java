package org.fangkuai.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.engine.StartingPosition;
import org.fangkuai.exchange.scenario.Step;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.Opponent;
import org.fangkuai.mode.Seats;
import org.fangkuai.mode.goals.ClearLines;
import org.fangkuai.replay.Entry;
import org.fangkuai.replay.Playback;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.RulesRevision;
import org.fangkuai.rules.Time;
import org.fangkuai.session.players.BotFactory;
import org.fangkuai.session.players.BotPlayer;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.TestMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatchTest {
    private static final long START = 2 * Time.SECOND;
    private static final String QUAD = "cw right right right right drop";
    private static final StartingPosition READY_FOR_A_QUAD =
            TestMode.position("I", "X.........", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.");

    @Test
    void anAttackGoesToTheNextSeatThatIsStillPlaying() {
        Match match = match(4);

        press(match, 0, QUAD);
        assertThat(incoming(match)).containsExactly(0, 4, 0, 0);

        match.apply(START, 3, new PlayerInput.End());
        press(match, 2, QUAD);
        assertThat(incoming(match)).containsExactly(4, 4, 0, 0);
    }

    @Test
    void theRouterChoosesTheTargets() {
        Match match = new Match(match(3).state(), (sender, opponents) -> opponents);

        press(match, 1, QUAD);

        assertThat(incoming(match)).containsExactly(4, 0, 4);
    }

    @Test
    void theMatchGoesOnWithoutTheFirstSeatUntilOneIsLeft() {
        Match match = match(3);

        match.apply(START, 0, new PlayerInput.End());
        match.advanceTo(START + Time.SECOND);
        assertThat(match.isOver()).isFalse();
        assertThat(match.time()).isEqualTo(START + Time.SECOND);

        List<SeatEvent> events = match.apply(match.time(), 2, new PlayerInput.End());
        assertThat(events)
                .containsExactly(
                        new SeatEvent(2, new Event.Ended(Outcome.ENDED)),
                        new SeatEvent(1, new Event.Ended(Outcome.FINISHED)));
        assertThat(match.state().winners()).containsExactly(1);
        assertThat(MatchScore.NONE.after(match.state(), 2, Optional.empty()).wins())
                .isEqualTo(Map.of(1, 1));
    }

    @Test
    void boardsThatTopOutTogetherHaveNoWinner() {
        Match match = match(3);

        match.advanceTo(3600 * Time.SECOND);

        assertThat(match.state().boards()).extracting(Snapshot::outcome).containsOnly(Outcome.LOST);
    }

    @Test
    void inARaceTheOthersPlayOnAfterTheFirstHasFinished() {
        GameSetup race = TestMode.setup(
                TestMode.RULES,
                spec -> spec.start(READY_FOR_A_QUAD)
                        .goal(new ClearLines(4))
                        .seats(new Seats(List.of(Opponent.PERSON), 1, GarbageRouter.NONE)));
        Match match = race.gameStart(1).newMatch();

        press(match, 1, QUAD);

        assertThat(match.state().boards()).extracting(Snapshot::outcome).containsExactly(null, Outcome.FINISHED);
        assertThat(incoming(match)).containsOnly(0);
    }

    @Test
    void aTimestampInThePastIsRefusedAndNotRecorded() {
        Recorder game = new Recorder(
                Games.info(1, ""), TestMode.versus(3, Opponent.PERSON).gameStart(1));
        game.advanceTo(START + 1);
        MatchState before = game.state();

        assertThatThrownBy(() -> game.apply(START, 2, new PlayerInput.Press(Button.DROP)))
                .isInstanceOf(IllegalArgumentException.class);
        assertThat(game.state()).isEqualTo(before);
        assertThat(game.partialReplay().entries()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 8})
    void botsInEverySeatPlayAMatchThatReplaysAlikeHoweverItsTimeIsSliced(int seats) {
        GameSetup setup = TestMode.versus(seats, Opponent.SKILLED);
        Recorder game = new Recorder(Games.info(1, ""), setup.gameStart(seats));
        List<BotPlayer> bots =
                new BotFactory(Runnable::run, () -> InputSpeed.DEFAULT, () -> "").opponents(game.gameStart(), false);

        BotPlayer.advance(game, bots, 30 * Time.SECOND, true);
        Replay replay = ReplayFormat.read(
                ReplayFormat.write(game.finalReplay()),
                new ReplayFormat.Catalogue(id -> setup.mode(), RulesRevision.ALL));
        Playback sliced = replay.playback();
        for (long time = 0; time < replay.length() + Time.SECOND; time += 77_777) {
            sliced.advanceTo(time);
        }

        assertThat(game.state().board(seats - 1).counters().attack()).isPositive();
        assertThat(sliced.state()).isEqualTo(game.state());
        assertThat(new SeekIndex(replay).firstMismatch()).isEmpty();
        assertThat(replay.moves(seats - 1))
                .hasSize(game.state().board(seats - 1).counters().pieces());
    }

    @Test
    void aReplayWithAnInputForASeatThatIsNotThereIsDamaged() {
        Replay solo = Games.dropped(1, "", 1);
        List<Entry> entries = List.of(new Entry.Stamped(0, 1, new PlayerInput.End()));
        byte[] file = ReplayFormat.write(
                new Replay(solo.info(), solo.gameStart(), true, entries, solo.length(), solo.summary()));

        assertThatThrownBy(() -> ReplayFormat.read(file)).hasMessage("error.replay.damaged");
    }

    private static Match match(int seats) {
        Match match = new GameStart(TestMode.versus(seats, Opponent.PERSON), 1, READY_FOR_A_QUAD).newMatch();
        match.advanceTo(START);
        return match;
    }

    private static void press(Match match, int seat, String keys) {
        Step.parseAll(keys)
                .forEach(step -> ((Step.Act) step).inputs().forEach(input -> match.apply(START, seat, input)));
    }

    private static List<Integer> incoming(Match match) {
        return match.state().boards().stream()
                .map(board -> board.incoming().rows().size())
                .toList();
    }
}
