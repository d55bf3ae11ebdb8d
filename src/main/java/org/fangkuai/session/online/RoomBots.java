package org.fangkuai.session.online;

import java.util.concurrent.Executor;
import org.fangkuai.net.Bots;
import org.fangkuai.net.Connector;
import org.fangkuai.room.Output;

/** Lets a server fill its rooms' seats with the built-in bot. */
public final class RoomBots implements Bots {
    @Override
    public Seated create(Connector connector, Output.StartBot seat, Executor thinking) {
        RoomBot bot = RoomBot.inSeat(connector, seat, thinking);
        return nanos -> {
            bot.pulse(nanos);
            return !bot.session().room().isClosed();
        };
    }
}
