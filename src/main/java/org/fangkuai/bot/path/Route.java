package org.fangkuai.bot.path;

import java.util.List;
import java.util.Optional;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.position.Move;

/** A move, and the inputs that make it, each with the game time at which it is due. */
public record Route(Move move, List<Press> presses) {
    public record Press(long time, PlayerInput input) {}

    public Route {
        presses = List.copyOf(presses);
    }

    /** The first lock that some presses lead to, on a copy of a game. */
    public static Optional<Event.Locked> outcome(Snapshot game, List<Press> presses) {
        Game copy = new Game(game);
        return presses.stream()
                .flatMap(press -> copy.apply(press.time(), press.input()).stream())
                .filter(Event.Locked.class::isInstance)
                .map(Event.Locked.class::cast)
                .findFirst();
    }
}
