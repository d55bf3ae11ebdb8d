package org.fangkuai.session.players;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import org.fangkuai.bot.path.Route;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.SeatEvent;
import org.fangkuai.replay.Recorder;
import org.fangkuai.rules.Time;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.jspecify.annotations.Nullable;

/** Plays one well of a game that runs in real time. Its mind thinks on another thread, and its presses come at their stamps. */
public final class BotPlayer implements AutoCloseable {

    /** What its mind was asked about: the game as it will be when the pilot is ready to move. */
    private record Question(Snapshot game, CompletableFuture<Optional<Route>> answer) {}

    private final int seat;
    private final MoveSource source;
    private final long delay;
    private final Executor thread;
    private final CompletableFuture<Void> prepared;
    private final Deque<Route.Press> presses = new ArrayDeque<>();
    private @Nullable Question question;
    private Optional<Message> forfeit = Optional.empty();
    private long idleUntil;

    /** It looks at each piece for {@code delay} before it moves. Only one task at a time is given to the executor. */
    public BotPlayer(int seat, MoveSource source, long delay, Executor thread) {
        this.seat = seat;
        this.source = source;
        this.delay = delay;
        this.thread = thread;
        prepared = CompletableFuture.runAsync(source::prepare, thread);
    }

    /**
     * Advances a game with all that its pilots do on the way.
     *
     * @param waits whether the game stops for a mind that is late, and so may not get as far as asked
     */
    public static List<SeatEvent> advance(Recorder game, List<BotPlayer> players, long until, boolean waits) {
        List<SeatEvent> events = new ArrayList<>();
        while (!game.isOver()) {
            long next = players.stream()
                    .mapToLong(player -> player.due(game, waits))
                    .min()
                    .orElse(Time.NEVER);
            events.addAll(game.advanceTo(Math.min(next, until)));
            boolean acted = false;
            for (BotPlayer player : players) {
                acted |= next <= until && player.due(game, waits) <= next && player.act(game, events);
            }
            if (next > until || (!acted && players.stream().anyMatch(player -> player.due(game, waits) <= next))) {
                break;
            }
        }
        return events;
    }

    /** Why it gave up, if it did. */
    public Optional<Message> forfeit() {
        return forfeit;
    }

    /** It does not wait for a program to end. */
    @Override
    public void close() {
        thread.execute(source::close);
    }

    private Snapshot board(Recorder game) {
        return game.state().board(seat);
    }

    private long due(Recorder game, boolean waits) {
        Snapshot now = board(game);
        if (now.isOver()) {
            return Time.NEVER;
        }
        if (!presses.isEmpty()) {
            return Math.max(now.time(), presses.element().time());
        }
        if (question != null) {
            return waits || question.answer.isDone() ? Math.max(now.time(), question.game.time()) : Time.NEVER;
        }
        return now.falling() == null ? now.spawnAt() : Math.max(now.time(), idleUntil);
    }

    /** Tells whether there was anything that it could do. */
    private boolean act(Recorder game, List<SeatEvent> events) {
        Snapshot now = board(game);
        if (!presses.isEmpty()) {
            events.addAll(game.apply(now.time(), seat, presses.remove().input()));
        } else if (question == null && now.falling() != null) {
            ask(now, delay);
        } else if (question != null && question.answer.isDone()) {
            accept(question, now);
        } else {
            return false;
        }
        return true;
    }

    private void ask(Snapshot now, long wait) {
        Game foreseen = new Game(now.visibleToPlayer());
        foreseen.advanceTo(now.time() + wait);
        Snapshot then =
                foreseen.snapshot().counters().pieces() == now.counters().pieces() ? foreseen.snapshot() : now;
        question = new Question(then, prepared.thenApplyAsync(ready -> source.decide(then), thread));
    }

    /** An answer that came after the piece had fallen further is asked for again. */
    private void accept(Question asked, Snapshot now) {
        question = null;
        try {
            Optional<Route> route = asked.answer.join();
            if (now.piece().equals(asked.game.piece())) {
                route.ifPresent(way -> presses.addAll(way.presses()));
                idleUntil = now.time() + Time.MILLISECOND * (route.isPresent() ? 0 : 100);
            } else if (now.falling() != null) {
                ask(now, 0);
            }
        } catch (CompletionException error) {
            if (!(error.getCause() instanceof BadInputException cause)) {
                throw error;
            }
            forfeit = Optional.of(cause.reason());
            presses.add(new Route.Press(now.time(), new PlayerInput.End()));
        }
    }
}
