package org.fangkuai.session.players;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.fangkuai.board.Piece;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.bot.path.Pathfinder;
import org.fangkuai.bot.path.Route;
import org.fangkuai.device.BotProcess;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.tbp.TbpMessage;
import org.fangkuai.exchange.tbp.TbpPosition;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.position.Move;
import org.fangkuai.text.BadInputException;

/** Asks an outside program for its moves, and plays the first that is legal. */
public final class ExternalBot implements MoveSource {
    /** How long a program may take to start and to answer, and how long it is given to think about a new position. */
    public record Patience(long startMillis, long answerMillis, long thinkMillis) {
        public static final Patience DEFAULT = new Patience(15_000, 5000, 60);
    }

    private final String command;
    private final Patience patience;
    private final Supplier<Bot> bot;
    private final List<TbpMessage> unsent = new ArrayList<>();
    private final CompletableFuture<BotProcess> process = new CompletableFuture<>();
    private Optional<TbpPosition> knownPosition = Optional.empty();

    /**
     * The position that {@code suggested} is for. A slow answer stays valid even after the piece has fallen further.
     */
    private Optional<TbpPosition> askedPosition = Optional.empty();

    private List<Move> suggested = List.of();

    public ExternalBot(String command, Patience patience, GameSetup setup, InputSpeed inputSpeed) {
        this.command = command;
        this.patience = patience;
        bot = new Lazy<>(() -> Bot.of(setup, inputSpeed));
    }

    @Override
    public void prepare() {
        BotProcess started = new BotProcess(command);
        if (!process.complete(started)) {
            started.close();
            throw new BadInputException("program.exited");
        }
        started.ask(List.of(), TbpMessage.Info.class, patience.startMillis);
        started.ask(List.of(new TbpMessage.Rules()), TbpMessage.Ready.class, patience.answerMillis);
    }

    @Override
    public Optional<Route> decide(Snapshot game) {
        Pathfinder pathfinder = bot.get().pathfinder(game);
        TbpPosition now = TbpPosition.of(game.position());
        if (!askedPosition.equals(Optional.of(now))) {
            ask(now);
        }
        List<Move> legal = pathfinder.moves();
        Optional<Route> found = pathfinder.firstOf(suggested.stream()
                .flatMap(move -> legal.stream().filter(own -> own.covers(move.placement())))
                .toList());
        if (found.isEmpty() && !couldHaveMoved(now)) {
            throw new BadInputException(suggested.isEmpty() ? "program.resigned" : "program.illegal");
        }
        unsent.clear();
        found.ifPresent(route -> {
            unsent.add(new TbpMessage.Play(route.move()));
            knownPosition = Optional.of(now.after(route.move()));
        });
        return found;
    }

    @Override
    public void close() {
        if (!process.cancel(false) && !process.isCancelled()) {
            process.join().close();
        }
    }

    /** Whether a suggestion was legal from the spawn, and is unreachable only because the piece has fallen since. */
    private boolean couldHaveMoved(TbpPosition now) {
        return bot.get().movesFromTheSpawn(now.visible().orElseThrow()).stream()
                .anyMatch(own -> suggested.stream().anyMatch(move -> own.covers(move.placement())));
    }

    private void ask(TbpPosition now) {
        queueUpdates(now);
        process.join().tell(unsent, patience.answerMillis);
        knownPosition = Optional.of(now);
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(patience.thinkMillis));
        suggested = process.join()
                .ask(List.of(new TbpMessage.Suggest()), TbpMessage.Suggestion.class, patience.answerMillis)
                .moves();
        askedPosition = Optional.of(now);
    }

    /**
     * Queues the messages that bring the program up to date. If the position is not the one that it expects, as after
     * garbage has risen, it is stopped and given the new position.
     */
    private void queueUpdates(TbpPosition now) {
        Optional<List<Piece>> newPieces = knownPosition.flatMap(expected -> expected.piecesAddedIn(now));
        if (newPieces.isPresent()) {
            newPieces.get().forEach(piece -> unsent.add(new TbpMessage.NewPiece(piece)));
        } else {
            knownPosition.ifPresent(stale -> unsent.add(new TbpMessage.Stop()));
            unsent.add(new TbpMessage.Start(now));
        }
    }
}
