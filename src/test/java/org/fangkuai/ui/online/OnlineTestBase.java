package org.fangkuai.ui.online;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.BeforeEach;

/** Gives the view models of the Online place a room in memory. */
abstract class OnlineTestBase extends ViewModelTestBase {
    final MemoryNetwork network = new MemoryNetwork(clock);
    final List<Replay> saved = new ArrayList<>();
    final List<String> copied = new ArrayList<>();
    final List<MemoryNetwork.Friend> friends = new ArrayList<>();
    OnlineModels models;
    RoomViewModel room;

    @BeforeEach
    void makeModels() {
        ReplaySink store = new ReplaySink() {
            @Override
            public ReplayInfo newInfo() {
                return new ReplayInfo(1, "Me", 0);
            }

            @Override
            public void save(Replay replay) {
                saved.add(replay);
            }
        };
        act(() -> {
            room = new RoomViewModel(
                    loops, settings, notices, new RoundSaver(store, tasks, notices, 1), Runnable::run, () -> "Me");
            models = OnlineModels.around(room, network, settings, tasks, notices, copied::add);
            models.place().inView().set(true);
        });
    }

    /** Does something, and lets the room answer. */
    void step(Runnable action) {
        act(action);
        pass(60);
    }

    void hostWith(String... names) {
        step(models.entrance()::host);
        step(() -> Stream.of(names).map(network::friend).forEach(friends::add));
    }

    void join(boolean watches, String... namesBefore) {
        step(() -> Stream.of(namesBefore).map(network::friend).forEach(friends::add));
        step(() -> {
            models.entrance().offer(MemoryNetwork.INVITATION.toString());
            models.entrance().join(watches);
        });
    }

    void choose(String game) {
        step(() -> models.lobby().change(rules -> rules.with(Modes.named(game))));
    }

    /** Everyone gets ready, and the countdown passes. */
    void startRound() {
        step(() -> {
            friends.forEach(MemoryNetwork.Friend::ready);
            models.lobby().toggleReady();
        });
        pass(3100);
    }

    void winRound() {
        startRound();
        step(() -> friends.forEach(MemoryNetwork.Friend::giveUp));
        pass(200);
    }

    static String say(ObservableValue<Message> message) {
        return say(message.getValue());
    }

    static String say(Message message) {
        return Language.EN.say(message);
    }

    List<String> noticesShown() {
        return notices.open().stream().map(OnlineTestBase::say).toList();
    }
}
