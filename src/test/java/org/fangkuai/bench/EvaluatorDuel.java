package org.fangkuai.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.eval.Evaluator;
import org.fangkuai.bot.eval.Evaluators;
import org.fangkuai.bot.eval.LearnedGoal;
import org.fangkuai.mode.Strategy;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.session.players.Duel;
import org.fangkuai.session.players.MoveSource;

/** Plays the learned evaluator against the weighted features, in the same search and at equal time. Both see the garbage that waits. */
public final class EvaluatorDuel {
    private EvaluatorDuel() {}

    /** The arguments are the number of games and the milliseconds per move. Each seed is played from both seats. */
    public static void main(String[] arguments) {
        RuleSet rules = Duel.setup().spec().rules();
        long nanos = TimeUnit.MILLISECONDS.toNanos(Long.parseLong(arguments[1]));
        Map<String, Integer> results = new TreeMap<>();
        for (int game = 0; game < Integer.parseInt(arguments[0]); game++) {
            int learnedSeat = game % 2;
            List<MoveSource> players = new ArrayList<>(List.of(player(rules, Evaluators.of(Strategy.ATTACK), nanos)));
            players.add(learnedSeat, player(rules, LearnedGoal.VERSUS, nanos));
            OptionalInt winner =
                    Duel.play(players, 1 + game / 2, ReplaySink.NONE.newInfo()).winner();
            results.merge(
                    winner.isEmpty() ? "draws" : winner.getAsInt() == learnedSeat ? "learned" : "weighted",
                    1,
                    Integer::sum);
        }
        System.out.println(results);
    }

    private static MoveSource player(RuleSet rules, Evaluator.Factory evaluation, long nanos) {
        Bot bot = new Bot(rules, KickStyle.SRS, evaluation, Duel.AT_ONCE);
        return game -> {
            long deadline = System.nanoTime() + nanos;
            return bot.decide(game, Bot.Budget.asLongAs(() -> deadline - System.nanoTime() > 0));
        };
    }
}
