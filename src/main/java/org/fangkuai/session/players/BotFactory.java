package org.fangkuai.session.players;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.BotLevel;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.Opponent;
import org.fangkuai.mode.Seats;
import org.fangkuai.position.Move;

/**
 * Creates the computer players of a game, and computes hints.
 *
 * @param threads runs each task on a free thread
 * @param inputSpeed how fast the bot may press keys in a hint or a demo, such as its tapping rate under the NES rules
 * @param program the command that starts an outside bot
 */
public record BotFactory(Executor threads, Supplier<InputSpeed> inputSpeed, Supplier<String> program) {
    private static final int HINT_STEPS = 2000;
    private static final int DEMO_STEPS = 1200;

    /**
     * Creates a player for each seat that no person plays. A game loaded from a file never starts an outside program.
     */
    public List<BotPlayer> opponents(GameStart gameStart, boolean fromAFile) {
        Seats seats = gameStart.setup().spec().seats();
        return IntStream.range(0, seats.count())
                .filter(seat -> seats.at(seat) != Opponent.PERSON)
                .mapToObj(seat -> opponent(gameStart, seat, seats.at(seat), fromAFile))
                .toList();
    }

    private BotPlayer opponent(GameStart gameStart, int seat, Opponent opponent, boolean fromAFile) {
        BotLevel level = BotLevel.of(opponent);
        GameSetup setup = gameStart.setup().ofSeat(seat);
        // The seed depends on the seat, so that two bots of the same level do not make the same misdrops.
        MoveSource source = opponent == Opponent.PROGRAM && !fromAFile
                ? new ExternalBot(program.get(), ExternalBot.Patience.DEFAULT, setup, level.inputSpeed())
                : MoveSource.of(level, setup, gameStart.seed() + seat - 1);
        return new BotPlayer(seat, source, level.delay(), threads);
    }

    /** Creates the players for a game in which bots take every seat. */
    public List<BotPlayer> demo(GameStart gameStart) {
        BotLevel level = new BotLevel(gameStart.setup().spec().strategy(), 0, inputSpeed.get(), DEMO_STEPS, 0);
        List<BotPlayer> players = new ArrayList<>(
                List.of(new BotPlayer(Playable.FIRST_SEAT, MoveSource.of(level, gameStart.setup(), 0), 0, threads)));
        players.addAll(opponents(gameStart, /* fromAFile= */ true));
        return players;
    }

    /** Finds the bot's best move among those that a person can make. */
    public CompletableFuture<Optional<Move>> hint(GameSetup setup, Snapshot game) {
        InputSpeed speed = inputSpeed.get();
        return CompletableFuture.supplyAsync(
                () -> Bot.of(setup, speed).advise(game, Bot.Budget.steps(HINT_STEPS)), threads);
    }
}
