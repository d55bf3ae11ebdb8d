package org.fangkuai.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.exchange.scenario.Step;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Time;
import org.fangkuai.session.ReplaySession;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.RandomPlay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
    @Provide
    Arbitrary<RandomPlay> scripts() {
        return RandomPlay.any();
    }

    @Property(seed = "1", tries = 80)
    void aReplayEndsAsItsGameDidAlsoAfterSeeks(@ForAll("scripts") RandomPlay script) {
        Recorder game = script.record();
        Replay read = ReplayFormat.read(ReplayFormat.write(game.finalReplay()));
        SeekIndex index = new SeekIndex(read);

        assertThat(read).isEqualTo(game.finalReplay());
        assertThat(index.firstMismatch()).isEmpty();
        new Random(script.seed()).longs(5, 0, read.length() + 1).forEach(moment -> {
            Playback sought = index.at(moment);
            ReplayPlayer straight = ReplayPlayer.atStart(read);
            straight.advanceTo(moment);
            assertThat(sought.state()).isEqualTo(straight.state());

            sought.advanceTo(read.length());
            assertThat(sought.state()).isEqualTo(game.state());
            assertThat(sought.statistics()).isEqualTo(game.statistics());
        });
    }

    @Property(seed = "2", tries = 40)
    void aTakeOverHasAllTheStateAndAnUnrankedReplayOfItsOwn(@ForAll("scripts") RandomPlay script) {
        Replay original = script.record().finalReplay();
        long moment = new Random(script.seed()).nextLong(original.length() + 1);
        Recorder game = Recorder.resume(original.forkAt(moment, Games.info(7, "me")));
        assertThat(game.state()).isEqualTo(new SeekIndex(original).at(moment).state());

        Step.parseAll("left 300ms drop 900ms cw").forEach(step -> step.playIn(game));
        game.apply(game.snapshot().time(), new PlayerInput.End());
        SeekIndex own = new SeekIndex(ReplayFormat.read(ReplayFormat.write(game.finalReplay())));

        assertThat(own.firstMismatch()).isEmpty();
        assertThat(own.end()).isEqualTo(game.snapshot());
        assertThat(((Replay) own.game()).result()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.25, 1, 8})
    void itEndsTheSameAtAnySpeedAndWhenWatchedTwice(double speed) {
        SeekIndex index = new SeekIndex(Games.dropped(1, "", 5));
        ReplaySession playback = new ReplaySession(index);
        playback.setSpeed(speed);
        long nanos = 0;
        for (int viewing = 0; viewing < 2; viewing++) {
            long began = nanos;
            for (playback.play(nanos); playback.position() < playback.length(); playback.pulse(nanos)) {
                nanos += 4_000_000;
            }
            assertThat((nanos - began) / 1e9).isCloseTo(2.5 / speed, within(0.005));
            assertThat(playback.view().game()).isEqualTo(index.end());
        }
    }

    @Test
    void stepsGoFromLockToLock() {
        ReplaySession playback = new ReplaySession(new SeekIndex(Games.dropped(1, "", 5)));
        playback.seek(Time.millis(700));

        assertThat(Stream.<Runnable>of(
                                playback::stepForward,
                                playback::stepForward,
                                playback::stepBack,
                                playback::stepBack,
                                playback::stepBack,
                                playback::stepBack)
                        .map(step -> {
                            step.run();
                            return playback.view().game().counters().pieces();
                        }))
                .containsExactly(2, 3, 2, 1, 0, 0);
    }

    @Test
    void aChangedInputIsNoticedAtTheNextHash() {
        Replay honest = Games.played("sprint", 1);
        List<Entry> entries = new ArrayList<>(honest.entries());
        entries.add(0, new Entry.Stamped(2 * Time.SECOND, 0, new PlayerInput.Press(Button.HOLD)));
        Entry firstCheck = entries.stream()
                .filter(Entry.Check.class::isInstance)
                .findFirst()
                .orElseThrow();

        assertThat(new SeekIndex(new Replay(
                                honest.info(), honest.gameStart(), true, entries, honest.length(), honest.summary()))
                        .firstMismatch())
                .hasValue(firstCheck.time());
    }

    @Test
    void aSummaryThatDoesNotMatchTheGameIsNoticed() {
        Replay honest = Games.dropped(1, "", 3);
        Summary better = Games.dropped(1, "", 5).summary();

        assertThat(new SeekIndex(new Replay(
                                honest.info(), honest.gameStart(), true, honest.entries(), honest.length(), better))
                        .firstMismatch())
                .isPresent();
    }

    @Test
    void aGameEndsAtTheLimitOfAReplay() {
        Recorder game = new Recorder(Games.info(1, ""), GameDriver.setup("zen").gameStart(1));
        game.advanceTo(Replay.LONGEST + 1);

        assertThat(ReplayFormat.read(ReplayFormat.write(game.finalReplay()))
                        .summary()
                        .outcome())
                .isEqualTo(Outcome.ENDED);
    }
}
