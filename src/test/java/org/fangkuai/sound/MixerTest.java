package org.fangkuai.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.engine.Event;
import org.fangkuai.position.Lock;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Spin;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MixerTest {
    private final Mixer mixer = new Mixer();

    @BeforeEach
    void turnUp() {
        mixer.setVolumes(new Volumes(1, 1));
    }

    @ParameterizedTest
    @EnumSource
    void aTuneLastsAMinuteAndLoopsWithoutAClickOrAGap(Tune tune) {
        double round = tune.phrase().steps() * tune.secondsPerStep();
        mixer.setMusic(new Music(tune, 1, 0, true));
        Samples sound = Samples.render(mixer, round + 3);

        assertThat(round).isGreaterThanOrEqualTo(60);
        assertThat(tune.phrase().notes())
                .extracting(Note::instrument)
                .contains(Instrument.BELL, Instrument.BASS, Instrument.KICK);
        assertThat(sound.between(round - 0.05, round + 0.05).largestStep())
                .isLessThanOrEqualTo(sound.between(1, round - 1).largestStep());
        assertThat(sound.between(round - 0.05, round).level()).isGreaterThan(0.01);
        assertThat(sound.between(round + 1, round + 2).level())
                .isCloseTo(sound.between(1, 2).level(), within(0.002));
        assertThat(sound.largestStep()).as("nothing harsh").isLessThan(0.15);
        assertThat(sound.peak()).isBetween(0.4, 0.91);
    }

    @ParameterizedTest
    @CsvSource({"LANTERNS, 440, 110", "FERRY, 740, 147", "SCAFFOLD, 494, 82"})
    void melodyAndBassBeginOnTheirWrittenNotesAtAnyLevel(Tune tune, int melody, int bass) {
        for (int level : new int[] {0, 15}) {
            mixer.setMusic(new Music(tune, 1 + level, level, true));
            Samples opening = Samples.render(mixer, 0.25).between(0.09, 0.22);

            assertThat(opening.pitch(400, 1000)).isCloseTo(melody, within(3));
            assertThat(opening.pitch(70, 160)).isCloseTo(bass, within(3));
        }
    }

    /** The melody's fourth step is a D of 587 Hz, and its fifth is an E of 659 Hz. */
    @Test
    void theMusicQuickensWithTheLevel() {
        mixer.setMusic(new Music(Tune.LANTERNS, 1, 0, true));
        assertThat(Samples.render(mixer, 1.1).between(0.9, 1.05).pitch(500, 700))
                .isCloseTo(587, within(3));

        mixer.setMusic(new Music(Tune.LANTERNS, 2, 15, true));
        assertThat(Samples.render(mixer, 1.1).between(0.9, 1.05).pitch(500, 700))
                .isCloseTo(659, within(3));
    }

    @Test
    void inAPauseTheMusicFadesOutAndWaitsWhereItIs() {
        mixer.setMusic(new Music(Tune.LANTERNS, 1, 0, true));
        Samples.render(mixer, 0.8);
        mixer.setMusic(new Music(Tune.LANTERNS, 1, 0, false));
        assertThat(Samples.render(mixer, 5).secondsOfSound()).isBetween(0.02, 0.04);
        assertThat(mixer.isSilent()).isTrue();

        mixer.setMusic(new Music(Tune.LANTERNS, 1, 0, true));
        assertThat(Samples.render(mixer, 0.2).pitch(400, 700)).isCloseTo(587, within(3));
    }

    @ParameterizedTest
    @EnumSource
    void anEffectIsShortAudibleAndFreeOfClicks(SoundEffect effect) {
        mixer.play(Cue.of(effect));
        Samples sound = Samples.render(mixer, 2);

        assertThat(sound.secondsOfSound()).isBetween(0.04, 1.7);
        assertThat(sound.peak()).isGreaterThan(0.08);
        assertThat(sound.largestStep()).isLessThan(0.2);
        assertThat(mixer.isSilent()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"1, 440", "2, 523", "6, 880", "40, 1319"})
    void aComboClimbs(int combo, int hertz) {
        LineClear clear = new LineClear(1, Spin.NONE, false, combo, false);
        List<Cue> cues = Cue.allFor(
                new Event.Locked(0, new Lock(Piece.I.facing(Orientation.NORTH).at(1, 0), Board.EMPTY, clear), 0, 0));
        assertThat(cues).extracting(Cue::effect).containsExactly(SoundEffect.SINGLE, SoundEffect.COMBO);

        mixer.play(cues.get(1));
        assertThat(Samples.render(mixer, 0.4).pitch(400, 1400)).isCloseTo(hertz, within(1));
    }

    @Test
    void fiftyEffectsAtOnceOverTheMusicDoNotClip() {
        mixer.setMusic(new Music(Tune.SCAFFOLD, 1, 0, true));
        Samples.render(mixer, 1);
        IntStream.range(0, 50).forEach(index -> mixer.play(new Cue(SoundEffect.values()[index % 6], index / 6)));
        Samples burst = Samples.render(mixer, 1);

        assertThat(burst.peak()).isBetween(0.85, 0.9001);
        assertThat(IntStream.range(1, burst.values().length))
                .as("no flat tops")
                .noneMatch(index ->
                        Math.abs(burst.values()[index]) > 0.8 && burst.values()[index] == burst.values()[index - 1]);
    }

    @Test
    void theVolumesAreSeparate() {
        mixer.setVolumes(new Volumes(0, 0.5));
        mixer.setMusic(new Music(Tune.FERRY, 1, 0, true));
        assertThat(Samples.render(mixer, 0.5).peak()).isZero();
        mixer.play(Cue.of(SoundEffect.QUAD));
        double half = Samples.render(mixer, 1).peak();

        mixer.setVolumes(new Volumes(0, 0.25));
        mixer.play(Cue.of(SoundEffect.QUAD));
        assertThat(Samples.render(mixer, 1).peak()).isPositive().isCloseTo(half / 2, within(0.001));
    }

    @Test
    void aBarWithAStepTooFewIsRefused() {
        assertThatThrownBy(() -> Phrase.of(Instrument.FLUTE, "A4 - B4").over(Phrase.drums("k h")))
                .isInstanceOf(IllegalArgumentException.class);
    }
}
