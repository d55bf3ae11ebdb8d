package org.fangkuai.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fangkuai.replay.Recorder;
import org.fangkuai.testing.SessionDriver;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class UnrankedTest {
    static Stream<Named<Consumer<SessionDriver>>> endings() {
        return Stream.of(
                Named.of("End", player -> player.game.end(player.nanos)),
                Named.of("End in a pause", player -> player.tap("P").game.end(player.nanos)),
                Named.of("the clock", player -> player.run(10_000)),
                Named.of("a new game", player -> player.game.start(player.nanos)),
                Named.of("the empty board", player -> player.game.getReady()));
    }

    @ParameterizedTest
    @MethodSource("endings")
    void aHintIsGoneWithItsGame(Consumer<SessionDriver> ending) {
        SessionDriver player = SessionDriver.playing("custom", "goal", "timed", "seconds", "10", "gravity", "none")
                .run(2100);
        player.game.askForHint(player.nanos);
        assertThat(player.view().playInfo().hint()).isPresent();

        ending.accept(player);
        assertThat(player.run(100).view().playInfo().hint()).isEmpty();
    }

    @Test
    void theModeTheGoalAndAnEmptyGameAreReasons() {
        assertThat(reason(SessionDriver.playing("classic").tap("SPACE"))).isEmpty();
        assertThat(reason(SessionDriver.playing("classic"))).contains(Unranked.NO_PIECE);
        assertThat(reason(SessionDriver.playing("zen").tap("SPACE"))).contains(Unranked.MODE);
        assertThat(reason(SessionDriver.playing("sprint").run(2100).tap("SPACE")))
                .contains(Unranked.GOAL_MISSED);
    }

    @Test
    void theFirstHelpIsNamedAndOnlyForItsOwnGame() {
        SessionDriver player = new SessionDriver("classic");
        player.game.setKnownPieces(setup -> Optional.of(setup.gameStart(5)));
        player.tap("ENTER", "SPACE").game.askForHint(player.nanos);
        assertThat(reason(player)).contains(Unranked.KNOWN_PIECES);

        player.game.setKnownPieces(setup -> Optional.empty());
        player.game.start(player.nanos);
        player.game.askForHint(player.nanos);
        assertThat(reason(player)).contains(Unranked.HINT);
    }

    @Test
    void aResumedGameStaysUnrankedWithoutAGuessAtTheReason() {
        SessionDriver before = SessionDriver.playing("classic").tap("SPACE");
        before.game.askForHint(before.nanos);
        before.tap("P");

        SessionDriver after = SessionDriver.playing("classic");
        after.game.askForHint(after.nanos);
        after.game.load(Recorder.resume(before.kept.get(before.kept.size() - 1)), after.nanos);
        assertThat(reason(after)).contains(Unranked.WHEN_SAVED);
    }

    @Test
    void aGameThatIsNotStoredIsNoBest() {
        SessionDriver player = SessionDriver.playing("survival").run(2500);

        assertThat(reason(player)).contains(Unranked.NO_PIECE);
        assertThat(player.view().best()).isEmpty();
    }

    private static Optional<Unranked> reason(SessionDriver player) {
        player.game.end(player.nanos);
        return player.view().result().unranked();
    }
}
