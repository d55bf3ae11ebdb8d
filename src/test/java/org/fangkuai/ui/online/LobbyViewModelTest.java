package org.fangkuai.ui.online;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import org.fangkuai.mode.Opponent;
import org.junit.jupiter.api.Test;

class LobbyViewModelTest extends OnlineTestBase {
    @Test
    void theHostChoosesTheGameAddsABotAndRemovesAPlayer() {
        hostWith("Ann");
        LobbyViewModel lobby = models.lobby();
        choose("sprint");
        step(() -> lobby.change(rules -> rules.withFirstTo(5)));
        step(() -> lobby.addBot(Opponent.NOVICE));
        step(() -> lobby.remove(lobby.player(1).getValue().orElseThrow().member()));

        assertThat(say(models.place().headline())).isEqualTo("Sprint · first to 5");
        assertThat(IntStream.range(0, 8)
                        .mapToObj(seat -> lobby.player(seat).getValue())
                        .flatMap(Optional::stream))
                .extracting(row -> say(row.name()))
                .containsExactly("Me", "Novice");
        assertThat(friends.get(0).room().isClosed()).isTrue();
    }

    @Test
    void aGuestMayChangeOnlyTheirOwnSeat() {
        join(/* watches= */ true, "Ann");
        LobbyViewModel lobby = models.lobby();

        assertThat(List.of(lobby.mayChangeRules(), lobby.mayAddBot(), lobby.mayGetReady()))
                .noneMatch(ObservableValue::getValue);
        assertThat(lobby.player(0).getValue().orElseThrow()).matches(row -> row.host() && !row.removable());
        assertThat(lobby.spectators().getValue()).singleElement().matches(LobbyViewModel.Row::self);

        step(lobby::toggleSeat);

        assertThat(lobby.mayGetReady().getValue()).isTrue();
    }

    @Test
    void itSaysWhatTheRoundWaitsFor() {
        hostWith();
        assertThat(say(models.lobby().waitingFor())).endsWith("Send the invitation, or add a bot.");

        step(() -> network.friend("Ann"));
        assertThat(say(models.lobby().waitingFor())).isEqualTo("Press F2 or Enter when you are ready.");

        step(models.lobby()::toggleReady);
        assertThat(say(models.lobby().waitingFor())).isEqualTo("Waiting for one more player to be ready.");
        assertThat(say(models.lobby().readyText())).isEqualTo("Not ready");
    }
}
