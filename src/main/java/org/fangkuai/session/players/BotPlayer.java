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
import org.fangkuai.match.Playable;
import org.fangkuai.match.SeatEvent;
import org.fangkuai.rules.Time;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * Plays one board of a real-time game. Its {@link MoveSource} thinks on another thread, and each key press is applied
 * at its time stamp.
 */
public final class BotPlayer implements AutoCloseable {

    /**
     * A request to the move source. {@code game} is the state predicted for the moment when the bot is ready to move.
     */
    private record Question(Snapshot game, CompletableFuture<Optional<Route>> answer) {}

    private final int seat;
    private final MoveSource source;
    private final long delay;
    private final Executor executor;

    private final Deque<Route.Press> presses = new ArrayDeque<>();
    private @Nullable Question question;
    private Optional<Message> forfeit = Optional.empty();
    private long idleUntil;

    /** The last task given to the source. Each waits for the one before it, and inherits its failure. */
    private CompletableFuture<?> lastTask;

    /** The bot waits for {@code delay} before it moves each piece. It gives the executor only one task at a time. */
    public BotPlayer(int seat, MoveSource source, long delay, Executor executor) {
        this.seat = seat;
        this.source = source;
        this.delay = delay;
        this.executor = executor;
        lastTask = CompletableFuture.runAsync(source::prepare, executor);
    }

    /**
     * Advances a game, and applies the inputs of its computer players along the way.
     *
     * @param waits whether the game waits for a bot that is still thinking, in which case it may not reach
     *     {@code until}
     */
    public static List<SeatEvent> advance(Playable game, List<BotPlayer> players, long until, boolean waits) {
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

    /** The reason why this player forfeited the game, if it did. */
    public Optional<Message> forfeit() {
        return forfeit;
    }

    public void pause() {
        lastTask = lastTask.thenRunAsync(source::pause, executor);
    }

    /** Closes the move source in the background, without waiting for an outside program to exit. */
    @Override
    public void close() {
        executor.execute(source::close);
    }

    private Snapshot board(Playable game) {
        return game.state().board(seat);
    }

    private long due(Playable game, boolean waits) {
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

    /** Presses the next key, asks for a move or accepts an answer. Returns false if there was nothing to do. */
    private boolean act(Playable game, List<SeatEvent> events) {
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
        Game predicted = new Game(now.visibleToPlayer());
        predicted.advanceTo(now.time() + wait);
        Snapshot then =
                predicted.snapshot().counters().pieces() == now.counters().pieces() ? predicted.snapshot() : now;
        question = new Question(then, lastTask.thenApplyAsync(ready -> source.decide(then), executor));
        lastTask = question.answer;
    }

    /**
     * Queues the key presses of an answer. If the piece has moved from its predicted position, the bot is asked again.
     */
    private void accept(Question asked, Snapshot now) {
        question = null;
        try {
            Optional<Route> route = asked.answer.join();
            if (now.piece().equals(asked.game.piece())) {
                route.ifPresent(found -> presses.addAll(found.presses()));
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
