package org.fangkuai.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.SelfPlay;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.replay.Recorder;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.session.review.ReviewJob;
import org.fangkuai.testing.GameDriver;

/** Times the review of a hundred pieces, in a JVM that has reviewed nothing yet, and then that of a thousand. */
public final class ReviewBenchmark {
    private ReviewBenchmark() {}

    /**
     * The argument is a mode. The bot plays the games with one search step, because poor moves give the coach the most
     * work.
     */
    public static void main(String[] arguments) {
        GameSetup setup = GameDriver.setup(arguments[0]);
        List<PlayedMove> playedMoves = new ArrayList<>();
        for (long seed = 1; playedMoves.size() < 1000; seed++) {
            Recorder game = new Recorder(ReplaySink.NONE.newInfo(), setup.gameStart(seed));
            SelfPlay.play(game, Bot.of(setup, InputSpeed.DEFAULT), () -> Bot.Budget.steps(1), 1000);
            playedMoves.addAll(game.finalReplay().moves());
        }
        for (int pieces : new int[] {100, 1000, 100}) {
            long began = System.nanoTime();
            new ReviewJob(setup, playedMoves.subList(0, pieces))
                    .start(task -> new Thread(task).start(), moveReview -> {})
                    .join();
            System.out.printf(Locale.ROOT, "%d pieces: %.2f s%n", pieces, (System.nanoTime() - began) / 1e9);
        }
    }
}
