package org.fangkuai.ui.online;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.net.NearbyGame;
import org.fangkuai.net.RoomSummary;
import org.fangkuai.text.Message;
import org.junit.jupiter.api.Test;

class NearbyViewModelTest extends OnlineTestBase {
    @Test
    void itSearchesOnlyWhenAskedAndListsWhatAnswers() {
        network.nearby =
                List.of(new NearbyGame(MemoryNetwork.INVITATION, new RoomSummary("Ann", Modes.named("dig"), 3, 8)));
        pass(1000);
        assertThat(network.searches).isZero();

        act(models.nearby()::toggle);

        assertThat(models.nearby().games().getValue())
                .extracting(game -> say(game.title()) + ": " + say(game.note()))
                .containsExactly("Ann: Dig · 3 of 8 players · 192.0.2.1");
    }

    @Test
    void anEmptyOrFailedSearchSaysWhy() {
        act(models.nearby()::toggle);
        assertThat(say(models.nearby().note())).contains("No room answered", "List nearby", "firewall");

        network.failure = Optional.of(Message.of("error.nearby", "no socket"));
        act(models.nearby()::toggle);
        assertThat(say(models.nearby().note())).contains("no socket");
    }

    @Test
    void aSecondPressCancels() {
        actBeforeTheAnswers(() -> {
            models.nearby().toggle();
            models.nearby().toggle();
        });

        assertThat(network.searches).isZero();
        assertThat(models.nearby().searching().getValue()).isFalse();
    }
}
