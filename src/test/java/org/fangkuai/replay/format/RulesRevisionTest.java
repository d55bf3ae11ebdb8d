package org.fangkuai.replay.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.fangkuai.exchange.scenario.Step;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.RulesRevision;
import org.fangkuai.testing.Games;
import org.junit.jupiter.api.Test;

/**
 * Tests two revisions that differ only in scoring: in the earlier one, a hard drop scores nothing and a lock scores 7.
 */
class RulesRevisionTest {
    private static final RulesRevision EARLIER = new RulesRevision(
            1,
            rules -> new RuleSet(
                    rules.bounds(),
                    rules.spawn(),
                    rules.rotation(),
                    rules.randomiser(),
                    rules.previews(),
                    rules.buttons(),
                    rules.timing(),
                    rules.gravity(),
                    rules.levels(),
                    (clear, before, after) -> 7,
                    rules.garbage()));
    private static final RulesRevision CORRECTED = new RulesRevision(2, UnaryOperator.identity());
    private static final ReplayFormat.Catalogue BOTH =
            new ReplayFormat.Catalogue(Modes::recorded, List.of(EARLIER, CORRECTED));

    @Test
    void theSameInputsPlayByTheRulesOfTheirOwnRevision() {
        SeekIndex earlier = new SeekIndex(ReplayFormat.read(threeDrops(EARLIER), BOTH));
        SeekIndex corrected = new SeekIndex(ReplayFormat.read(threeDrops(CORRECTED), BOTH));

        assertThat(earlier.end().counters().score()).isEqualTo(21);
        assertThat(corrected.end().counters().score()).isGreaterThan(90);
        assertThat(earlier.end().board()).isEqualTo(corrected.end().board());
        assertThat(earlier.firstMismatch()).isEmpty();
        assertThat(corrected.firstMismatch()).isEmpty();
    }

    @Test
    void aReplayPlayedByAnotherRevisionsRulesIsNoticed() {
        assertThat(new SeekIndex(ReplayFormat.read(threeDrops(EARLIER))).firstMismatch())
                .isPresent();
    }

    @Test
    void anUnfinishedGameGoesOnUnderItsOwnRevision() {
        Replay replay = ReplayFormat.read(threeDrops(EARLIER), BOTH);
        Recorder game = Recorder.resume(replay.forkAt(replay.length(), replay.info()));

        Step.parseAll("drop").forEach(step -> step.playIn(game));

        assertThat(ReplayFormat.read(ReplayFormat.write(game.finalReplay()), BOTH)
                        .summary()
                        .score())
                .isEqualTo(28);
    }

    @Test
    void aRevisionFromTheFutureIsRefusedAsNewer() {
        byte[] file = threeDrops(new RulesRevision(RulesRevision.ALL.size() + 1, UnaryOperator.identity()));

        assertThatThrownBy(() -> ReplayFormat.read(file)).hasMessage("error.replay.newer");
    }

    @Test
    void theRevisionsAreNumberedFromOneAndEndInTheCurrent() {
        assertThat(RulesRevision.ALL)
                .endsWith(RulesRevision.CURRENT)
                .extracting(RulesRevision::number)
                .isEqualTo(IntStream.rangeClosed(1, RulesRevision.ALL.size())
                        .boxed()
                        .toList());
    }

    private static byte[] threeDrops(RulesRevision revision) {
        GameSetup setup = new GameSetup(
                Modes.named("marathon"),
                OptionValues.NONE,
                OptionalLong.empty(),
                Difficulty.EASY,
                Handling.DEFAULT,
                revision);
        Recorder game = new Recorder(Games.info(1, ""), setup.gameStart(1));
        Step.parseAll("100ms drop ".repeat(3)).forEach(step -> step.playIn(game));
        return ReplayFormat.write(game.finalReplay());
    }
}
