package org.fangkuai.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.fangkuai.bot.Aim;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.Fingers;
import org.fangkuai.bot.Move;
import org.fangkuai.bot.Skill;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.Opening;
import org.fangkuai.mode.Opponent;
import org.fangkuai.mode.Setup;
import org.fangkuai.mode.Versus;

/**
 * Makes the bot's parts in a game.
 *
 * @param threads runs each task on a thread that is free
 * @param fingers how the player shifts on a console
 * @param program the command of an outside opponent
 */
public record Brains(Executor threads, Supplier<Fingers> fingers, Supplier<String> program) {
    private static final int HINT_STEPS = 2000;
    private static final int DEMO_STEPS = 1200;

    /** Empty if a person plays the second well, or there is none. A game that came from a file never starts a program. */
    Optional<Autopilot> rival(Opening opening, boolean fromAFile) {
        return Versus.opponent(opening.setup())
                .filter(opponent -> opponent != Opponent.PERSON)
                .map(opponent -> {
                    Skill skill = Skill.of(opponent);
                    Setup setup = Versus.rivalsSetup(opening.setup());
                    Mind mind = opponent == Opponent.PROGRAM && !fromAFile
                            ? new ProgramMind(program.get(), ProgramMind.Patience.USUAL, setup, skill.fingers())
                            : Mind.of(skill, setup, opening.seed());
                    return new Autopilot(Autopilot.Seat.RIVAL, mind, skill.delay(), threads);
                });
    }

    /** The pilots of a game in which no person plays. */
    List<Autopilot> demo(Opening opening) {
        Skill skill = new Skill(Aim.of(opening.setup().plan()), 0, fingers.get(), DEMO_STEPS, 0);
        List<Autopilot> pilots = new ArrayList<>(
                List.of(new Autopilot(Autopilot.Seat.OWN, Mind.of(skill, opening.setup(), 0), 0, threads)));
        rival(opening, /* fromAFile= */ true).ifPresent(pilots::add);
        return pilots;
    }

    /** The bot's move, among those that a person can make. */
    CompletableFuture<Optional<Move>> hint(Setup setup, Snapshot game) {
        Fingers hands = fingers.get();
        return CompletableFuture.supplyAsync(
                () -> Bot.of(setup, hands).advise(game, Bot.Budget.steps(HINT_STEPS)), threads);
    }
}
