package org.fangkuai.ui.online;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.room.protocol.ClientMessage;
import org.junit.jupiter.api.Test;

class OnlineViewModelTest extends OnlineTestBase {
    @Test
    void thePageFollowsTheRoom() {
        OnlineViewModel place = models.place();
        assertThat(place.page().getValue()).isEqualTo(OnlineViewModel.Page.ENTRANCE);
        hostWith("Ann");
        assertThat(place.page().getValue()).isEqualTo(OnlineViewModel.Page.LOBBY);

        winRound();
        act(place::switchPage);
        assertThat(place.page().getValue()).isEqualTo(OnlineViewModel.Page.LOBBY);

        startRound();
        pass(2000);
        assertThat(place.page().getValue()).isEqualTo(OnlineViewModel.Page.ROUND);
        assertThat(say(place.headline())).isEqualTo("Round 2 · first to 3 · 0:02");
        assertThat(place.maySwitchPage().getValue()).isFalse();
    }

    @Test
    void aChangeOfTheGameBringsTheLobbyBack() {
        hostWith("Ann");
        winRound();
        choose("dig");

        assertThat(models.place().page().getValue()).isEqualTo(OnlineViewModel.Page.LOBBY);
    }

    @Test
    void theBoardPlaysOnWhileTheConnectionComesBack() {
        join(/* watches= */ false, "Ann");
        startRound();
        step(() -> network.setCut(true));
        pass(2000);
        tap(models.round(), "SPACE");
        assertThat(say(models.place().connection())).isEqualTo("Reconnecting, 13 s");

        act(() -> network.setCut(false));
        pass(1500);

        assertThat(say(models.place().connection())).endsWith(" ms");
        assertThat(network.room().boards().get(1).counters().pieces()).isEqualTo(1);
    }

    @Test
    void leavingIsQuestionedOnlyIfItCostsSomething() {
        hostWith();
        assertThat(models.place().questionBeforeLeaving()).isEmpty();

        step(() -> friends.add(network.friend("Ann")));
        assertThat(say(models.place().questionBeforeLeaving().orElseThrow())).contains("ends for everyone");

        startRound();
        assertThat(say(models.place().questionBeforeLeaving().orElseThrow())).contains("ends for everyone", "is saved");
    }

    @Test
    void aRoomThatIsLostOutOfViewIsNoticed() {
        join(/* watches= */ false, "Ann");
        act(() -> models.place().inView().set(false));
        step(() -> friends.get(0).send(new ClientMessage.Remove(room.now().member())));

        assertThat(noticesShown()).containsExactly("The host has removed you from the room.");
    }
}
