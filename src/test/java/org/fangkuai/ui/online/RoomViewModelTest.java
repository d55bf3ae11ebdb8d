package org.fangkuai.ui.online;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.rules.Handling;
import org.fangkuai.settings.HandlingSettings;
import org.junit.jupiter.api.Test;

class RoomViewModelTest extends OnlineTestBase {
    @Test
    void leavingInARoundKeepsTheGameAndStopsTheServer() {
        hostWith("Ann");
        startRound();
        tap(models.round(), "SPACE");
        step(room::leave);

        assertThat(saved)
                .singleElement()
                .satisfies(replay -> assertThat(replay.moves()).hasSize(1));
        assertThat(noticesShown()).containsExactly("The game so far was saved.");
        assertThat(network.hostedGames).isZero();
        assertThat(room.loss().getValue()).isEmpty();
    }

    @Test
    void closingStoresTheRoundAtOnceAndOnlyOnce() {
        hostWith("Ann");
        startRound();
        actBeforeTheAnswers(() -> {
            room.close();
            assertThat(saved).hasSize(1);
        });

        assertThat(saved).hasSize(1);
    }

    @Test
    void handlingThatChangesAfterReadyAppliesToTheRound() {
        hostWith("Ann");
        step(models.lobby()::toggleReady);
        step(() -> settings.set(HandlingSettings.DAS, 77));
        step(friends.get(0)::ready);

        assertThat(room.round().getValue().orElseThrow().seats().get(0).handling())
                .isEqualTo(HandlingSettings.handling(settings.current().get()))
                .isNotEqualTo(Handling.DEFAULT);
    }
}
