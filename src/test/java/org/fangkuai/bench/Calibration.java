package org.fangkuai.bench;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.LongStream;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.eval.Evaluators;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.coach.Cost;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.coach.Playout;
import org.fangkuai.coach.Reviewer;
import org.fangkuai.coach.ScriptedPlayer;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.position.Move;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.replay.Replay;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.testing.GameDriver;

/**
 * Checks the coach's costs against what really follows. For each mistake in the games of a careless player, it plays on
 * from the played move and from the better one, over the same pieces.
 */
public final class Calibration {
    private static final int PIECES = 40;
    private static final int ONE_POOR_MOVE_IN = 4;
    private static final int POOR_CHOICES = 16;

    private record Outcome(double predicted, double observed) {}

    private Calibration() {}

    /** The arguments are the number of mistakes, the playouts from each move, the first seed, and one or more modes. */
    public static void main(String[] arguments) {
        int playouts = Integer.parseInt(arguments[1]);
        for (String mode : List.of(arguments).subList(3, arguments.length)) {
            GameSetup setup = GameDriver.setup(mode);
            List<MoveReview> mistakes = LongStream.iterate(Long.parseLong(arguments[2]), seed -> seed + 1)
                    .mapToObj(seed -> Reviewer.of(carelessGame(setup, seed)))
                    .flatMap(review -> review.moveReviews().stream())
                    .filter(move -> move.grade().isMistake())
                    .limit(Long.parseLong(arguments[0]))
                    .toList();
            List<Outcome> outcomes = mistakes.parallelStream()
                    .map(mistake -> outcome(mistake, setup.spec(), playouts))
                    .toList();
            System.out.printf(
                    Locale.ROOT,
                    "%s: the better move did better after %d of %d mistakes. Mean cost %.2f predicted, %.2f observed%n",
                    mode,
                    outcomes.stream().filter(outcome -> outcome.observed > 0).count(),
                    outcomes.size(),
                    outcomes.stream().mapToDouble(Outcome::predicted).average().orElseThrow(),
                    outcomes.stream().mapToDouble(Outcome::observed).average().orElseThrow());
        }
    }

    private static Outcome outcome(MoveReview mistake, ModeSpec spec, int playouts) {
        PlayedMove move = mistake.playedMove();
        Cost cost = mistake.cost().orElseThrow();
        double observed = LongStream.range(0, playouts)
                .mapToDouble(seed ->
                        new Playout(move, spec, seed).after(mistake.better().orElseThrow())
                                - new Playout(move, spec, seed).after(move.played()))
                .average()
                .orElseThrow();
        return new Outcome(cost.amount(), observed);
    }

    /** The bot's game, in which it often plays one of its less good moves. */
    private static Replay carelessGame(GameSetup setup, long seed) {
        Bot bot = new Bot(
                setup.spec().rules(), KickStyle.SRS, Evaluators.of(setup.spec().strategy()), InputSpeed.DEFAULT);
        Random random = new Random(seed);
        ScriptedPlayer player = new ScriptedPlayer(setup.gameStart(seed));
        for (int placed = 0; placed < PIECES && !player.now().isOver(); placed++) {
            List<Move> ranked = bot.rank(player.now(), bot.pathfinder(player.now()), Bot.Budget.steps(1));
            int rank =
                    random.nextInt(ONE_POOR_MOVE_IN) == 0 ? random.nextInt(Math.min(POOR_CHOICES, ranked.size())) : 0;
            ranked.stream().skip(rank).filter(player::canPlay).findFirst().ifPresent(player::play);
        }
        return player.replay();
    }
}
