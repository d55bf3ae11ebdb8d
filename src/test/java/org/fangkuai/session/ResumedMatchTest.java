package org.fangkuai.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.fangkuai.history.AsyncGameStore;
import org.fangkuai.match.MatchRound;
import org.fangkuai.match.MatchScore;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.SessionDriver;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A match goes on with its score after the program has been closed. */
class ResumedMatchTest {

    @TempDir
    private Path folder;

    private final SessionDriver before = SessionDriver.playing("versus", "opponent", "person")
            .run(2000)
            .lose()
            .run(1000);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void betweenRoundsAndWithinOne(boolean secondHasBegun) {
        if (secondHasBegun) {
            before.tap("ENTER").run(2100).tap("SPACE", "P");
        }
        before.game.close();

        SessionDriver after = new SessionDriver("classic");
        after.game.load(unfinished().orElseThrow(), after.nanos);
        assertThat(after.view().playInfo().matchScore())
                .isEqualTo(new MatchScore(Map.of(1, 1), false, Optional.empty()));

        after.tap("P").run(3100).lose();
        assertThat(after.view().playInfo().matchScore())
                .isEqualTo(new MatchScore(Map.of(1, 2), true, Optional.empty()));
        assertThat(after.view().result().replay().info().round())
                .contains(new MatchRound(before.kept.get(0).info().id(), 2, List.of(0, 1)));
    }

    @Test
    void aMatchWithAFixedSeedKeepsItWhenItIsResumedWithoutOne() {
        GameSetup plain = GameDriver.setup("versus", "opponent", "person", "firstTo", "3");
        GameSetup seeded =
                new GameSetup(plain.mode(), plain.choices(), OptionalLong.of(5), plain.difficulty(), plain.handling());
        SessionDriver after = new SessionDriver("versus", "opponent", "person", "firstTo", "3");
        after.game.load(new Recorder(new ReplayInfo(99, "", 0), seeded.gameStart(0)), after.nanos);

        after.tap("P").run(3100).lose().run(1000).tap("ENTER").run(2100).lose();

        assertThat(after.view().result().replay().info().round().map(MatchRound::number))
                .contains(2);
        assertThat(after.view().result().replay().category()).isEqualTo(seeded.category(seeded.difficulty()));
    }

    @Test
    void aMatchThatIsDecidedLeavesNothingToResume() {
        before.tap("ENTER").run(2100).lose();

        assertThat(unfinished()).isEmpty();
    }

    @Test
    void choosingAnotherModeLeavesTheMatch() {
        before.game.configure(GameDriver.setup("zen"), before.nanos);

        assertThat(unfinished()).isEmpty();
    }

    @Test
    void anOpponentChosenDuringARoundBeginsANewMatch() {
        SessionDriver driver =
                SessionDriver.playing("versus", "opponent", "person").run(2000);
        driver.game.configure(GameDriver.setup("versus", "opponent", "novice"), driver.nanos);

        assertThat(driver.lose().run(1000).tap("ENTER").view().playInfo().matchScore())
                .isEqualTo(MatchScore.NONE);
    }

    private Optional<Recorder> unfinished() {
        try (AsyncGameStore store = new AsyncGameStore(folder, problem -> Assertions.fail(problem.toString()))) {
            before.kept.forEach(store::save);
        }
        try (AsyncGameStore store = new AsyncGameStore(folder, problem -> Assertions.fail(problem.toString()))) {
            return store.claimUnfinished().join();
        }
    }
}
