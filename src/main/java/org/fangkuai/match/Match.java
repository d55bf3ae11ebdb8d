package org.fangkuai.match;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.Input;
import org.fangkuai.engine.RefereeInput;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.rules.Time;

/**
 * One or more boards that play at the same time. Each board is a {@link Game} of its own, and a seat is the index of a
 * board. Unless its {@link Referee} is a server, the match carries attacks between the boards, and declares the last
 * one left the winner.
 *
 * <p>All boards advance together from one due action to the next, so the result does not depend on how often the caller
 * advances the match.
 */
public final class Match implements Playable {
    private final List<Game> games;
    private final Referee referee;

    public Match(MatchState from, Referee referee) {
        this.games = from.boards().stream().map(Game::new).toList();
        this.referee = referee;
    }

    /** Creates a match that is its own referee. */
    public Match(MatchState from, GarbageRouter router) {
        this(from, new Referee.Local(router));
    }

    /** A match of one board. */
    public static Match alone(Snapshot board) {
        return new Match(MatchState.of(board), GarbageRouter.NONE);
    }

    @Override
    public MatchState state() {
        return new MatchState(games.stream().map(Game::snapshot).toList());
    }

    /** Returns one board, which is cheaper than the whole state. */
    public Snapshot board(int seat) {
        return games.get(seat).snapshot();
    }

    @Override
    public long time() {
        long time = 0;
        for (Game game : games) {
            time = Math.max(time, game.time());
        }
        return time;
    }

    /** The next moment at which something happens on any board without an input. */
    public long due() {
        long due = Time.NEVER;
        for (Game game : games) {
            due = game.isOver() ? due : Math.min(due, game.due());
        }
        return due;
    }

    @Override
    public boolean isOver() {
        return games.stream().allMatch(Game::isOver);
    }

    @Override
    public List<SeatEvent> advanceTo(long time) {
        List<SeatEvent> events = new ArrayList<>();
        long moment;
        do {
            // A single board has no others to keep in step with, so it can jump straight to the target time.
            moment = games.size() == 1 ? time : Math.min(time, due());
            List<SeatEvent> step = new ArrayList<>();
            for (int seat = 0; seat < games.size(); seat++) {
                step.addAll(at(seat, games.get(seat).advanceTo(moment)));
            }
            events.addAll(refereed(step));
        } while (moment < time && !isOver());
        return events;
    }

    @Override
    public List<SeatEvent> apply(long time, int seat, Input input) {
        if (time < time()) {
            throw new IllegalArgumentException(input + " is stamped " + time + ", but the match is at " + time());
        }
        List<SeatEvent> events = advanceTo(time);
        events.addAll(refereed(at(seat, games.get(seat).apply(time, input))));
        return events;
    }

    /**
     * Delivers the attacks of one instant and declares a winner if there is one. Returns the given events, followed by
     * the events that this caused.
     */
    private List<SeatEvent> refereed(List<SeatEvent> events) {
        if (!(referee instanceof Referee.Local local)) {
            return events;
        }
        List<SeatEvent> all = new ArrayList<>(events);
        for (SeatEvent each : events) {
            if (each.event() instanceof Event.Locked lock && lock.sent() > 0) {
                List<Integer> opponents =
                        playing().stream().filter(seat -> seat != each.seat()).toList();
                local.router()
                        .targets(each.seat(), opponents)
                        .forEach(target -> all.addAll(send(target, new RefereeInput.Attack(lock.sent()))));
            }
        }
        if (events.stream().anyMatch(each -> each.event() instanceof Event.Ended) && hasLastOneStanding()) {
            all.addAll(send(playing().get(0), new RefereeInput.Win()));
        }
        return all;
    }

    /**
     * Whether only one board is left and nobody has won yet. Once someone has finished a race, the others play on until
     * their own games end.
     */
    private boolean hasLastOneStanding() {
        return playing().size() == 1 && state().winners().isEmpty();
    }

    private List<Integer> playing() {
        return IntStream.range(0, games.size())
                .filter(seat -> !games.get(seat).isOver())
                .boxed()
                .toList();
    }

    private List<SeatEvent> send(int seat, RefereeInput input) {
        return at(seat, games.get(seat).apply(time(), input));
    }

    private static List<SeatEvent> at(int seat, List<Event> events) {
        return events.stream().map(event -> new SeatEvent(seat, event)).toList();
    }
}
