package org.fangkuai.ui.online;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.ServerMessage;
import org.junit.jupiter.api.Test;

class ChatViewModelTest extends OnlineTestBase {
    @Test
    void linesArePlainText() {
        hostWith("{0}");
        step(() -> friends.get(0).send(new ClientMessage.Chat("<b>it's {1}</b>")));

        assertThat(english(models.chat().latest())).isEqualTo("{0}: <b>it's {1}</b>");
    }

    @Test
    void aLineStaysInItsFieldUntilItCanBeSent() {
        hostWith("Ann");
        step(() -> network.setCut(true));
        step(() -> {
            models.chat().draft().set("好");
            models.chat().send();
        });
        assertThat(models.chat().draft().get()).isEqualTo("好");

        act(() -> network.setCut(false));
        pass(500);
        step(models.chat()::send);

        assertThat(models.chat().draft().get()).isEmpty();
        assertThat(friends.get(0).room().chat())
                .extracting(ServerMessage.Chat::text)
                .containsExactly("好");
    }
}
