package org.fangkuai.session.players;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.BotLevel;
import org.fangkuai.bot.Strategy;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.Opponent;
import org.fangkuai.mode.builtin.Versus;
import org.fangkuai.position.Move;

/**
 * Makes the bot's parts in a game.
 *
 * @param threads runs each task on a thread that is free
 * @param inputSpeed how the player shifts on a console
 * @param program the command of an outside opponent
 */
public record BotFactory(Executor threads, Supplier<InputSpeed> inputSpeed, Supplier<String> program) {
    private static final int HINT_STEPS = 2000;
    private static final int DEMO_STEPS = 1200;

    /** Empty if a person plays the second well, or there is none. A game that came from a file never starts a program. */
    public Optional<BotPlayer> rival(GameStart gameStart, boolean fromAFile) {
        return Versus.opponent(gameStart.setup())
                .filter(opponent -> opponent != Opponent.PERSON)
                .map(opponent -> {
                    BotLevel skill = BotLevel.of(opponent);
                    GameSetup setup = Versus.rivalsSetup(gameStart.setup());
                    MoveSource mind = opponent == Opponent.PROGRAM && !fromAFile
                            ? new ExternalBot(program.get(), ExternalBot.Patience.DEFAULT, setup, skill.inputSpeed())
                            : MoveSource.of(skill, setup, gameStart.seed());
                    return new BotPlayer(BotPlayer.Seat.RIVAL, mind, skill.delay(), threads);
                });
    }

    /** The pilots of a game in which no person plays. */
    public List<BotPlayer> demo(GameStart gameStart) {
        BotLevel skill = new BotLevel(Strategy.of(gameStart.setup().spec()), 0, inputSpeed.get(), DEMO_STEPS, 0);
        List<BotPlayer> pilots = new ArrayList<>(
                List.of(new BotPlayer(BotPlayer.Seat.OWN, MoveSource.of(skill, gameStart.setup(), 0), 0, threads)));
        rival(gameStart, /* fromAFile= */ true).ifPresent(pilots::add);
        return pilots;
    }

    /** The bot's move, among those that a person can make. */
    public CompletableFuture<Optional<Move>> hint(GameSetup setup, Snapshot game) {
        InputSpeed hands = inputSpeed.get();
        return CompletableFuture.supplyAsync(
                () -> Bot.of(setup, hands).advise(game, Bot.Budget.steps(HINT_STEPS)), threads);
    }
}
