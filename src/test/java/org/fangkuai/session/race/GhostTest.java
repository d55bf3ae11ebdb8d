package org.fangkuai.session.race;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.fangkuai.board.Shape;
import org.fangkuai.engine.Game;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.builtin.GameKind;
import org.fangkuai.mode.builtin.ImportedMode;
import org.fangkuai.replay.BoardLog;
import org.fangkuai.replay.MoveList;
import org.fangkuai.replay.Playback;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.rules.Time;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.MoveLists;
import org.fangkuai.text.BadInputException;
import org.junit.jupiter.api.Test;

class GhostTest {
    private static final Replay SPRINT = Games.played("sprint", 1, "rows", "20");

    @Test
    void onlyARaceThatReachedItsGoalHasAGhost() {
        Recorder givenUp = new Recorder(SPRINT.info(), SPRINT.gameStart());
        givenUp.end();

        assertThat(Ghost.canRace(new SeekIndex(SPRINT))).isTrue();
        assertThat(Ghost.canRace(HistoryEntry.of(SPRINT, ""))).isTrue();
        for (Replay other : List.of(givenUp.finalReplay(), Games.dropped(1, "", 3))) {
            assertThat(Ghost.canRace(new SeekIndex(other))).isFalse();
            assertThat(Ghost.canRace(HistoryEntry.of(other, ""))).isFalse();
            assertThatThrownBy(() -> Ghost.of(other)).isInstanceOf(BadInputException.class);
        }
    }

    @Test
    void aGhostOfDigCountsGarbageRowsAndGivesItsGarbageWithItsPieces() {
        Replay dig = Games.played("dig", 4, "rows", "10");
        Ghost ghost = Ghost.of(dig);

        assertThat(ghost.lineTimes()).hasSize(10).isSorted();
        assertThat(ghost.time()).isEqualTo(dig.summary().elapsed());
        assertThat(ghost.suits(GameDriver.setup("dig", "rows", "18"))).isFalse();
        assertThat(ghost.onSamePieces(GameDriver.setup("dig", "rows", "10"))
                        .newGame()
                        .snapshot())
                .isEqualTo(dig.gameStart().newGame().snapshot());
    }

    @Test
    void anImportedSprintIsRacedInOurSprintOnItsListedPieces() {
        Ghost ghost = Ghost.of(imported(GameKind.SPRINT, 20));
        GameStart start = ghost.onSamePieces(ghost.setup());
        Recorder race = new Recorder(SPRINT.info(), start);

        assertThat(ghost.suits(SPRINT.gameStart().setup())).isTrue();
        assertThat(start.position().queue().stream().map(Shape::piece))
                .containsExactlyElementsOf(MoveLists.of(SPRINT).seats().get(0).pieces());
        assertThat(ReplayFormat.read(ReplayFormat.write(race.finalReplay())).gameStart())
                .isEqualTo(start);
        assertThat(Ghost.canRace(new SeekIndex(imported(GameKind.SPRINT, 19)))).isFalse();
        assertThat(Ghost.canRace(new SeekIndex(imported(GameKind.DIG, 10)))).isFalse();
    }

    @Test
    void aPlayerWhoRepeatsTheGhostIsLevelAtEveryLine() {
        Race race = new Race(Ghost.of(SPRINT));
        Playback player = SPRINT.playback();
        for (long time : race.ghost().lineTimes()) {
            player.advanceTo(race.start().startsAt() + time);
            race.follow(player.state().board(0));

            assertThat(race.gap()).hasValue(0);
            assertThat(race.board().board()).isEqualTo(player.state().board(0).board());
        }
    }

    @Test
    void aPlayerWhoClearsNothingFallsBehindFromTheGhostsFirstLine() {
        Race race = new Race(Ghost.of(SPRINT));
        long firstLine = race.start().startsAt() + race.ghost().lineTimes().get(0);
        Game player = SPRINT.gameStart().newGame();

        player.advanceTo(firstLine - 1);
        race.follow(player.snapshot());
        assertThat(race.gap()).isEmpty();
        player.advanceTo(firstLine + Time.SECOND);
        race.follow(player.snapshot());
        assertThat(race.gap()).hasValue(Time.SECOND);

        race.follow(SPRINT.gameStart().newGame().snapshot());
        assertThat(race.gap()).isEmpty();
        assertThat(race.board().remaining()).isEqualTo(20);
    }

    private static MoveList imported(GameKind kind, int lines) {
        BoardLog log = MoveLists.of(SPRINT).seats().get(0);
        GameStart start = ImportedMode.jstris(kind, lines).gameStart(0);
        return new MoveList(List.of(new BoardLog(log.info(), start, log.pieces(), log.steps())));
    }
}
