package org.fangkuai.ui.online;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.text.Message;
import org.junit.jupiter.api.Test;

class InvitationViewModelTest extends OnlineTestBase {
    @Test
    void theChosenAddressIsCopied() {
        hostWith();
        act(() -> {
            models.invitation().copy();
            models.invitation().choose(MemoryNetwork.SECOND_ADDRESS);
            models.invitation().copy();
        });

        assertThat(copied)
                .containsExactly(MemoryNetwork.INVITATION.toString(), MemoryNetwork.SECOND_ADDRESS.toString());
        assertThat(copied).allMatch(models.invitation()::isToThisRoom);
    }

    @Test
    void aRoomIsListedOnlyWhileTheHostWantsThat() {
        hostWith();
        assertThat(network.listed).isFalse();

        act(() -> models.invitation().setListed(true));
        assertThat(network.listed).isTrue();
        assertThat(say(models.invitation().reach())).startsWith("Everyone on your local network");

        actBeforeTheAnswers(() -> Stream.of(false, true, false).forEach(models.invitation()::setListed));
        assertThat(network.listed).isFalse();
    }

    @Test
    void theSwitchGoesBackIfListingFails() {
        hostWith();
        network.failure = Optional.of(Message.of("error.showNearby", "port taken"));
        act(() -> models.invitation().setListed(true));

        assertThat(models.invitation().listed().getValue()).isFalse();
        assertThat(noticesShown()).singleElement().asString().contains("port taken");
    }
}
