package org.fangkuai.ui.online;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.fangkuai.settings.OnlineSettings;
import org.fangkuai.text.Message;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntranceViewModelTest extends OnlineTestBase {
    @Test
    void aPastedInvitationIsFilledInButNothingConnectsUntilJoin() {
        step(() -> models.entrance().offer("Come and play: " + MemoryNetwork.INVITATION + "!"));

        assertThat(models.entrance().invitation().get()).isEqualTo(MemoryNetwork.INVITATION.toString());
        assertThat(network.asked).isEmpty();

        step(() -> models.entrance().join(/* watches= */ true));

        assertThat(network.asked).containsExactly(MemoryNetwork.INVITATION);
        assertThat(room.now().self())
                .hasValueSatisfying(self -> assertThat(self.seated()).isFalse());
        assertThat(models.entrance().progress().getValue()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "'',Paste the invitation",
        "ws://example.org,address of a server",
        "ws://example.org/room/0123,ends too early"
    })
    void aBadInvitationIsExplained(String typed, String cause) {
        step(() -> {
            models.entrance().invitation().set(typed);
            models.entrance().join(/* watches= */ false);
        });

        assertThat(english(models.entrance().problem())).contains(cause);
        assertThat(network.asked).isEmpty();
    }

    @Test
    void aServerGetsANewRoomAndIsRemembered() {
        step(() -> {
            models.entrance().server().set(" Example.org ");
            models.entrance().openOnServer();
        });

        assertThat(network.asked).singleElement().asString().matches("ws://example.org:7425/room/[0-9a-f]{32}");
        assertThat(settings.get(OnlineSettings.SERVER)).isEqualTo("ws://example.org:7425");
        assertThat(room.now().isHost()).isTrue();
    }

    @Test
    void aServerThatComesUpAfterCancelIsClosedAgain() {
        actBeforeTheAnswers(() -> {
            models.entrance().host();
            models.entrance().cancel();
        });

        assertThat(network.hostedGames).isZero();
        assertThat(room.venue().getValue()).isEmpty();
    }

    @Test
    void aFailureToHostOrToConnectNamesItsCause() {
        network.failure = Optional.of(Message.of("error.host", "Permission denied"));
        step(models.entrance()::host);

        assertThat(english(models.entrance().problem())).contains("Permission denied");

        network.setCut(true);
        join(/* watches= */ false);

        assertThat(english(models.entrance().problem())).isEqualTo("The connection was lost.");
        assertThat(models.entrance().progress().getValue()).isEmpty();
    }

    @Test
    void aRoomThatIsLostInARoundSaysWhyAndOffersTheGameSoFar() {
        join(/* watches= */ false, "Ann");
        startRound();
        step(network::stopServer);

        assertThat(english(models.entrance().problem()))
                .isEqualTo("The room has closed, because its server stopped. The game so far was saved.");
        assertThat(saved).hasSize(1);
        assertThat(models.entrance().kept().getValue()).contains(saved.get(0));
    }
}
