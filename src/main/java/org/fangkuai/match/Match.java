package org.fangkuai.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.Input;
import org.fangkuai.engine.Playable;
import org.fangkuai.engine.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * One game, or two that attack each other. Both wells advance together from one due moment to the next, so how its time
 * is sliced changes nothing here either. The second well takes inputs, and gives events, in a wrapper.
 */
public final class Match implements Playable {
    private final Game own;
    private final @Nullable Game rival;

    /** Everything about a match at one moment. */
    public record State(Snapshot own, Optional<Snapshot> rival) {}

    public Match(State from) {
        own = new Game(from.own());
        rival = from.rival().map(Game::new).orElse(null);
    }

    public State state() {
        return new State(own.snapshot(), Optional.ofNullable(rival).map(Game::snapshot));
    }

    @Override
    public Snapshot snapshot() {
        return own.snapshot();
    }

    public long time() {
        return own.time();
    }

    /** The next moment at which something happens in the first well without an input. */
    public long due() {
        return own.due();
    }

    public boolean isOver() {
        return own.isOver();
    }

    @Override
    public List<Event> advanceTo(long time) {
        if (rival == null) {
            return own.advanceTo(time);
        }
        List<Event> events = new ArrayList<>();
        long moment;
        do {
            moment = Math.min(time, Math.min(own.due(), rival.due()));
            exchange(rival, own.advanceTo(moment), rival.advanceTo(moment), events);
        } while (moment < time && !own.isOver());
        return events;
    }

    @Override
    public List<Event> apply(long time, Input input) {
        if (rival == null) {
            return own.apply(time, input);
        }
        List<Event> events = advanceTo(time);
        if (input instanceof Input.Rival theirs) {
            exchange(rival, List.of(), rival.apply(time, theirs.input()), events);
        } else {
            exchange(rival, own.apply(time, input), List.of(), events);
        }
        return events;
    }

    private void exchange(Game other, List<Event> ownEvents, List<Event> rivalEvents, List<Event> all) {
        all.addAll(ownEvents);
        all.addAll(affect(own, rivalEvents));
        Stream.concat(rivalEvents.stream(), affect(other, ownEvents).stream())
                .map(Event.Rival::new)
                .forEach(all::add);
    }

    /** What the events of one well do to the other. */
    private static List<Event> affect(Game target, List<Event> events) {
        List<Event> caused = new ArrayList<>();
        for (Event event : events) {
            if (event instanceof Event.Locked lock && lock.sent() > 0) {
                caused.addAll(target.apply(target.time(), new Input.Attack(lock.sent())));
            } else if (event instanceof Event.Ended) {
                caused.addAll(target.win());
            }
        }
        return caused;
    }
}
