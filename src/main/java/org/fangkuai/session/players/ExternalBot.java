package org.fangkuai.session.players;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.bot.path.Pathfinder;
import org.fangkuai.bot.path.Route;
import org.fangkuai.device.BotProcess;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.tbp.TbpDialogue;
import org.fangkuai.exchange.tbp.TbpMessage;
import org.fangkuai.exchange.tbp.TbpPosition;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.position.Move;
import org.fangkuai.text.BadInputException;
import org.fangkuai.util.Lazy;

/** Asks an outside program for its moves, and plays the first that is legal. */
public final class ExternalBot implements MoveSource {
    private static final long RETRY_MILLIS = 10;

    /** The time that a program has to start, to answer, and to think in a position that is new to it. */
    public record Patience(long startMillis, long answerMillis, long thinkMillis) {
        public static final Patience DEFAULT = new Patience(15_000, 5000, 60);
    }

    private final String command;
    private final Patience patience;
    private final Supplier<Bot> bot;
    private final CompletableFuture<BotProcess> process = new CompletableFuture<>();
    private final TbpDialogue dialogue = new TbpDialogue();

    /** A slow program's answer holds for its position, even after the piece has fallen further. */
    private Optional<TbpPosition> asked = Optional.empty();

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
        started.rememberChildren();
    }

    @Override
    public Optional<Route> decide(Snapshot game) {
        Pathfinder pathfinder = bot.get().pathfinder(game);
        TbpPosition now = TbpPosition.of(game.position());
        if (!asked.equals(Optional.of(now))) {
            suggested = ask(now);
            asked = Optional.of(now);
        }
        List<Move> legal = pathfinder.moves();
        for (Move wanted : suggested) {
            Optional<Route> route = pathfinder.firstOf(
                    legal.stream().filter(own -> own.covers(wanted.placement())).toList());
            if (route.isPresent()) {
                dialogue.played(wanted);
                return route;
            }
        }
        if (!couldHaveMoved(now)) {
            throw new BadInputException(suggested.isEmpty() ? "program.resigned" : "program.illegal");
        }
        dialogue.notPlayed();
        return Optional.empty();
    }

    /** A program that is not stopped keeps searching, and its memory keeps growing. */
    @Override
    public void pause() {
        process.join().tell(dialogue.stop(), patience.answerMillis);
    }

    @Override
    public void close() {
        if (!process.cancel(false) && !process.isCancelled()) {
            process.join().close();
        }
    }

    /** Whether a suggestion was legal from the spawn, and is out of reach only because the piece has fallen since. */
    private boolean couldHaveMoved(TbpPosition now) {
        return bot.get().movesFromTheSpawn(now.visible().orElseThrow()).stream()
                .anyMatch(own -> suggested.stream().anyMatch(move -> own.covers(move.placement())));
    }

    /** Some programs answer with no move while they are still starting their search, so they are asked until their time is up. */
    private List<Move> ask(TbpPosition now) {
        BotProcess program = process.join();
        program.tell(dialogue.goTo(now), patience.answerMillis);
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(patience.thinkMillis + patience.answerMillis);
        List<Move> moves = suggestAfter(program, patience.thinkMillis);
        while (moves.isEmpty() && deadline - System.nanoTime() > 0) {
            moves = suggestAfter(program, RETRY_MILLIS);
        }
        return moves;
    }

    private List<Move> suggestAfter(BotProcess program, long millis) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
        return program.ask(List.of(new TbpMessage.Suggest()), TbpMessage.Suggestion.class, patience.answerMillis)
                .moves();
    }
}
