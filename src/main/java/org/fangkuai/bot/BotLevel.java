package org.fangkuai.bot;

import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.board.Placement;
import org.fangkuai.bot.eval.Evaluators;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Opponent;
import org.fangkuai.mode.Strategy;
import org.fangkuai.position.Move;
import org.fangkuai.rules.SeededRandom;
import org.fangkuai.rules.Time;

/**
 * How well a built-in opponent plays.
 *
 * @param delay how long it waits before moving each piece
 * @param steps the search steps that it takes for each move
 * @param misdropPercent the percentage of pieces that it places badly
 */
public record BotLevel(Strategy strategy, long delay, InputSpeed inputSpeed, int steps, int misdropPercent) {
    /** Only a level that never misdrops plans perfect clears and makes 180° rotations. */
    public Bot newBot(GameSetup setup) {
        return misdropPercent == 0
                ? Bot.of(setup, inputSpeed)
                : new Bot(setup.spec().rules(), setup.handling().kicks(), Evaluators.of(strategy), inputSpeed);
    }

    /** Returns an opponent's level. When the bot stands in for a person or a program, it plays at the strongest level.
     */
    public static BotLevel of(Opponent opponent) {
        return switch (opponent) {
            case NOVICE -> of(Strategy.SPRINT, 2200, 200, 1, 25);
            case CASUAL -> of(Strategy.ATTACK, 1100, 140, 8, 10);
            case SKILLED -> of(Strategy.ATTACK, 500, 90, 40, 4);
            case EXPERT -> of(Strategy.ATTACK, 250, 55, 300, 1);
            case MASTER, PERSON, PROGRAM -> of(Strategy.ATTACK, 120, 30, 4000, 0);
        };
    }

    /**
     * Sometimes puts a human-like mistake at the front of the ranked moves: the best move one column off, or one of the
     * next best moves.
     */
    public List<Move> withMisdrops(List<Move> ranked, SeededRandom random) {
        if (ranked.size() < 2 || random.nextInt(100) >= misdropPercent) {
            return ranked;
        }
        Placement meant = ranked.get(0).placement();
        boolean misdrops = random.nextInt(2) == 0;
        Move misdrop = ranked.stream()
                .filter(move -> misdrops
                        && move.placement().shape().equals(meant.shape())
                        && Math.abs(move.placement().x() - meant.x()) == 1)
                .findFirst()
                .orElse(ranked.get(1 + random.nextInt(Math.min(3, ranked.size() - 1))));
        return Stream.concat(Stream.of(misdrop), ranked.stream()).toList();
    }

    /** The levels are made for Versus. In a race a bot keeps its pace, and plays for the race's goal. */
    public BotLevel under(ModeSpec spec) {
        return spec.seats().hasGarbage()
                ? this
                : new BotLevel(spec.strategy(), delay, inputSpeed, steps, misdropPercent);
    }

    private static BotLevel of(Strategy strategy, int delayMillis, int gapMillis, int steps, int misdropPercent) {
        return new BotLevel(
                strategy,
                Time.millis(delayMillis),
                new InputSpeed(Time.millis(gapMillis), InputSpeed.AUTO_SHIFT),
                steps,
                misdropPercent);
    }
}
