package org.fangkuai.ui.online;

import java.util.function.Consumer;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.Notices;
import org.fangkuai.ui.services.SettingsViewModel;

/** The view models of the Online place. They last from room to room, and all follow the one {@link RoomViewModel}. */
public record OnlineModels(
        RoomViewModel room,
        OnlineViewModel place,
        EntranceViewModel entrance,
        NearbyViewModel nearby,
        InvitationViewModel invitation,
        LobbyViewModel lobby,
        RoundViewModel round,
        StandingsViewModel standings,
        ChatViewModel chat) {
    public static OnlineModels around(
            RoomViewModel room,
            RoomNetwork network,
            SettingsViewModel settings,
            BackgroundTasks tasks,
            Notices notices,
            Consumer<String> clipboard) {
        return new OnlineModels(
                room,
                new OnlineViewModel(room, notices),
                new EntranceViewModel(room, network, settings, tasks),
                new NearbyViewModel(network, tasks),
                new InvitationViewModel(room, tasks, notices, clipboard),
                new LobbyViewModel(room),
                new RoundViewModel(room),
                new StandingsViewModel(room),
                new ChatViewModel(room));
    }
}
