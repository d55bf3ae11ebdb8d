package org.fangkuai.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.Fingers;
import org.fangkuai.bot.SelfPlay;
import org.fangkuai.mode.Setup;
import org.fangkuai.play.Keeper;
import org.fangkuai.play.Reviewing;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Turn;
import org.fangkuai.testing.Play;

/** Times the review of a hundred pieces, in a JVM that has reviewed nothing yet, and then that of a thousand. */
public final class ReviewBenchmark {
    private ReviewBenchmark() {}

    /** Takes a mode. The games are the bot's with its least search, whose poorer moves give the coach the most to do. */
    public static void main(String[] arguments) {
        Setup setup = Play.setup(arguments[0]);
        List<Turn> turns = new ArrayList<>();
        for (long seed = 1; turns.size() < 1000; seed++) {
            Recorder game = new Recorder(Keeper.NONE.sign(), setup.opening(seed));
            SelfPlay.play(game, Bot.of(setup, Fingers.USUAL), () -> Bot.Budget.steps(1), 1000);
            turns.addAll(Turn.allIn(game.closed()));
        }
        for (int pieces : new int[] {100, 1000, 100}) {
            long began = System.nanoTime();
            new Reviewing(setup, turns.subList(0, pieces))
                    .start(task -> new Thread(task).start(), verdict -> {})
                    .join();
            System.out.printf(Locale.ROOT, "%d pieces: %.2f s%n", pieces, (System.nanoTime() - began) / 1e9);
        }
    }
}
