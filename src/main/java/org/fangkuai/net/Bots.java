package org.fangkuai.net;

import java.util.concurrent.Executor;
import org.fangkuai.room.Output;

/** Makes the bots that fill a room's seats. The game's own is {@code session.online.RoomBots}. */
@FunctionalInterface
public interface Bots {
    /** A bot in its seat. */
    @FunctionalInterface
    interface Seated {
        /** Lets time pass, in nanoseconds. Returns false once the bot is out of the room. */
        boolean pulse(long nanos);
    }

    /** Makes a bot that claims a seat over the connector, and searches on {@code thinking}. */
    Seated create(Connector connector, Output.StartBot seat, Executor thinking);
}
