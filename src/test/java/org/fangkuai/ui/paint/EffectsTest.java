package org.fangkuai.ui.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.engine.QueuedPiece;
import org.fangkuai.rules.Time;
import org.fangkuai.session.ViewState;
import org.fangkuai.settings.Look;
import org.fangkuai.settings.Theme;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.SessionDriver;
import org.fangkuai.testing.Stacker;
import org.fangkuai.ui.theme.Appearance;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EffectsTest {
    private static final Look CARNIVAL = new Look(Theme.CARNIVAL, true, true, false, false, false);
    private static final Look REDUCED_MOTION = new Look(Theme.CARNIVAL, true, true, false, false, true);

    @ParameterizedTest
    @ValueSource(ints = {50, 200, 330, 340, 350, 600})
    void nothingFlashesMoreThanThreeTimesASecond(int millisPerPiece) {
        List<Long> flashes = new ArrayList<>();
        boolean lit = false;
        for (ViewState view : viewStates("marathon", millisPerPiece)) {
            boolean flashing = Effects.allIn(view, CARNIVAL).stream().anyMatch(Effect.Flashing.class::isInstance);
            if (flashing && !lit) {
                flashes.add(view.time());
            }
            lit = flashing;
        }

        assertThat(flashes).isNotEmpty();
        assertThat(IntStream.range(3, flashes.size()))
                .allMatch(index -> flashes.get(index) - flashes.get(index - 3) > Time.SECOND);
    }

    @Test
    void aGameShowsAnEffectForEachKindOfEvent() {
        assertThat(kinds(CARNIVAL))
                .containsExactlyInAnyOrder(
                        "Trail", "Jolt", "Flash", "Dissolve", "Sweep", "Rise", "Shimmer", "Danger", "Petrify");
    }

    @Test
    void withReducedMotionNothingShakesFlashesOrShimmers() {
        assertThat(kinds(REDUCED_MOTION)).containsExactlyInAnyOrder("Dissolve", "Danger", "Petrify");
    }

    @Test
    void aCarnivalPieceKeepsItsRandomColourFromThePreviewThroughHoldToTheStack() {
        BlockColours colours = new BlockColours(Appearance.of(CARNIVAL, Optional.empty()), 1);
        GameDriver driver = GameDriver.modern("OTTTTT");
        List<QueuedPiece> previews = driver.now().previews();
        driver.keys("drop hold left left left drop hold right right right drop");

        assertThat(previews.stream().map(piece -> colours.colour(piece.block())).distinct())
                .hasSizeGreaterThan(2);
        assertThat(driver.now().board().rows().get(0).blockAt(0))
                .contains(previews.get(1).block());
        assertThat(driver.now().board().rows().get(0).blockAt(8))
                .contains(previews.get(0).block());
    }

    private static Set<String> kinds(Look look) {
        return Stream.of("classic", "marathon")
                .flatMap(mode -> viewStates(mode, 400).stream())
                .flatMap(view -> Effects.allIn(view, look).stream())
                .map(effect -> effect.getClass().getSimpleName())
                .collect(Collectors.toSet());
    }

    /** Returns a view state for every 10 ms of a game that is played properly for 20 pieces, and then lost. */
    private static List<ViewState> viewStates(String mode, int millisPerPiece) {
        SessionDriver driver = SessionDriver.playing(mode);
        List<ViewState> viewStates = new ArrayList<>();
        while (!driver.now().isOver()) {
            driver.play(driver.now().counters().pieces() < 20 ? Stacker.bestKeys(driver.now()) : "drop");
            for (int waited = 0; waited < millisPerPiece; waited += 10) {
                viewStates.add(driver.view());
                driver.run(10);
            }
        }
        return viewStates;
    }
}
