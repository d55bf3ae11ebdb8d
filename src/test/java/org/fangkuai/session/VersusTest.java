package org.fangkuai.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.fangkuai.board.BoardText;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.engine.Outcome;
import org.fangkuai.input.Action;
import org.fangkuai.input.PhysicalKey;
import org.fangkuai.match.MatchScore;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.position.Move;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.Time;
import org.fangkuai.session.players.BotPlayer;
import org.fangkuai.session.players.ExternalBot;
import org.fangkuai.session.players.MoveSource;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.SessionDriver;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class VersusTest {
    @TempDir
    Path folder;

    @Test
    void bothGetTheSamePiecesAnAttackReachesTheOtherBoardAndTheReplayHoldsBoth() {
        SessionDriver driver =
                SessionDriver.playing("versus", "opponent", "expert").run(2000);
        assertThat(driver.view().atSeat(1).game().previews())
                .isEqualTo(driver.now().previews());

        while (driver.now().incoming().rows().isEmpty()) {
            driver.run(100);
        }
        driver.lose();
        SeekIndex index = new SeekIndex(
                ReplayFormat.read(ReplayFormat.write(driver.view().result().replay())));

        assertThat(driver.view().playInfo().matchScore())
                .isEqualTo(new MatchScore(Map.of(1, 1), false, Optional.empty()));
        assertThat(index.firstMismatch()).isEmpty();
        assertThat(index.at(Replay.LONGEST).state()).isEqualTo(driver.view().boards());
        assertThat(index.at(Replay.LONGEST).state().board(1).counters().attack())
                .isPositive();
    }

    @Test
    void aMatchGoesOnUntilOneHasWonEnoughRounds() {
        SessionDriver driver = SessionDriver.playing("versus", "opponent", "person", "firstTo", "2");

        List<MatchScore> scores = new ArrayList<>();
        for (boolean firstLoses : new boolean[] {false, true, false, true}) {
            driver.run(2000);
            while (!firstLoses && !driver.now().isOver()) {
                driver.controls.press(1, PhysicalKey.keyboard("UP"), Action.DROP, driver.nanos);
                driver.controls.release(PhysicalKey.keyboard("UP"), driver.nanos);
            }
            scores.add(driver.lose().view().playInfo().matchScore());
            driver.run(1000).tap("ENTER");
        }

        assertThat(scores)
                .extracting(score -> score.winsOf(0) + ":" + score.winsOf(1) + (score.decided() ? "!" : ""))
                .containsExactly("1:0", "1:1", "2:1!", "0:1");
    }

    @Test
    void aHintUnranksTheGameAndLastsForItsPiece() {
        SessionDriver driver = SessionDriver.playing("classic");
        driver.game.askForHint(driver.nanos);
        assertThat(driver.view().playInfo().hint().orElseThrow().placement().bottom())
                .isZero();

        assertThat(driver.tap("SPACE").view().playInfo().hint()).isEmpty();
        assertThat(driver.lose().view().result().replay().ranked()).isFalse();
    }

    @Test
    void aHintBetweenPiecesIsForTheNextPieceAndAnUnsuggestedHoldRemovesIt() {
        SessionDriver driver = SessionDriver.playing("sprint");
        driver.game.askForHint(driver.nanos);
        Move hint = driver.run(2000).view().playInfo().hint().orElseThrow();

        assertThat(driver.tap("C").view().playInfo().hint().isPresent()).isEqualTo(hint.hold());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSlowProgramsAnswerStillCountsAfterItsPieceHasFallen() throws IOException {
        Path script = Files.writeString(folder.resolve("slow.sh"), """
            echo '{"type":"info"}'; read rules; echo '{"type":"ready"}'; read start; read suggest
            echo '{"type":"suggestion","moves":[{"location":{"type":"O","orientation":"north","x":0,"y":0}}]}'
            """);
        GameSetup setup = GameDriver.setup("versus");
        Recorder game = new Recorder(ReplaySink.NONE.newInfo(), setup.gameStart(1));
        Deque<Runnable> thinking = new ArrayDeque<>();
        List<BotPlayer> players = List.of(new BotPlayer(
                1,
                new ExternalBot("sh '" + script + "'", ExternalBot.Patience.DEFAULT, setup, InputSpeed.DEFAULT),
                0,
                thinking::add));
        for (long millis : new long[] {3500, 3510, 3990}) {
            BotPlayer.advance(game, players, Time.millis(millis), false);
            while (!thinking.isEmpty() && millis < 3990) {
                thinking.remove().run();
            }
        }

        assertThat(BoardText.format(game.state().board(1).board())).containsExactly("XX........", "XX........");
    }

    @Test
    void aBotHasTheDefaultHandlingWhateverThePlayerHas() {
        GameSetup setup = GameDriver.setup("versus").with(Handling.of(0, 0, KickStyle.SRS_PLUS));

        assertThat(setup.gameStart(1).newMatch().state().board(1).liveSettings().handling())
                .isEqualTo(Handling.DEFAULT);
    }

    @Test
    void ourOwnTbpCommandPlaysAsAnOutsideProgram() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        SessionDriver driver = against("\"%s\" -cp \"%s\" org.fangkuai.cli.Main tbp --think-ms 10"
                .formatted(java, System.getProperty("java.class.path")));
        while (driver.view().atSeat(1).game().counters().pieces() < 15
                && !driver.now().isOver()) {
            driver.run(100);
        }

        assertThat(driver.lose().view().playInfo().matchScore())
                .isEqualTo(new MatchScore(Map.of(1, 1), false, Optional.empty()));
        assertThat(ProcessHandle.current()
                        .children()
                        .filter(child -> child.info().commandLine().orElse("").contains("cli.Main")))
                .allMatch(VersusTest::ends);
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            exit 3                                               | it exited
            sleep 600                                            | it did not answer within 1 s
            yes '{"type":"chatter"}'                             | it sent a flood of messages
            cat /dev/zero                                        | it sent a line that cannot be read (the line is longer than 1 MB)
            while echo '{"type":"suggestion","moves":[]}'; do read again; done | it has no move
            echo '{"type":"suggestion","moves":[{"location":{"type":"O","orientation":"north","x":4,"y":9}}]}'; sleep 600 | it suggested no legal move
            """)
    void aProgramThatMisbehavesForfeitsAndIsEnded(String misbehaviour, String reason) throws IOException {
        Path pid = folder.resolve("pid");
        Path script = Files.writeString(folder.resolve("my bot.sh"), """
                echo $$ > '%s'
                echo '{"type":"info"}'; read rules; echo '{"type":"ready"}'; read start; read suggest
                %s
                """.formatted(pid, misbehaviour));
        GameSetup setup = GameDriver.setup("versus");
        Recorder game = new Recorder(ReplaySink.NONE.newInfo(), setup.gameStart(1));
        MoveSource source = new ExternalBot(
                "sh '" + script + "'",
                new ExternalBot.Patience(30_000, misbehaviour.matches("(sleep|while).*") ? 1000 : 30_000, 0),
                setup,
                InputSpeed.DEFAULT);
        try (BotPlayer player = new BotPlayer(1, source, 0, Runnable::run)) {
            BotPlayer.advance(game, List.of(player), 3 * Time.SECOND, false);

            assertThat(player.forfeit().map(Language.EN::say)).contains(reason);
            assertThat(game.snapshot().outcome()).isEqualTo(Outcome.FINISHED);
        }
        assertThat(ProcessHandle.of(Long.parseLong(Files.readString(pid).strip())).stream())
                .allMatch(VersusTest::ends);
    }

    @Test
    void aProgramThatIsNotThereForfeits() {
        assertThat(against("no-such-bot")
                        .run(2500)
                        .view()
                        .playInfo()
                        .matchScore()
                        .forfeit()
                        .map(Language.EN::say))
                .contains("\"no-such-bot\" could not be started");
    }

    @Test
    void aGameFromAReplayNeverStartsAProgram() {
        SessionDriver driver = new SessionDriver("classic");
        driver.program = "no-such-bot";
        Recorder recorded = new Recorder(
                ReplaySink.NONE.newInfo(),
                GameDriver.setup("versus", "opponent", "program").gameStart(1));
        driver.game.load(Recorder.resume(recorded.partialReplay()), driver.nanos);

        assertThat(driver.tap("P").run(3600).view().atSeat(1).game().counters().pieces())
                .isPositive();
    }

    private static SessionDriver against(String program) {
        SessionDriver driver = new SessionDriver("versus", "opponent", "program");
        driver.program = program;
        return driver.tap("ENTER");
    }

    private static boolean ends(ProcessHandle process) {
        return process.onExit()
                .thenApply(ended -> true)
                .completeOnTimeout(false, 20, TimeUnit.SECONDS)
                .join();
    }
}
