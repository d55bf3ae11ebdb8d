package org.fangkuai.bench;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.fangkuai.coach.PlantedBlunders;
import org.fangkuai.coach.Reviewer;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.testing.GameDriver;

/** Reviews the bot's games with blunders planted in them, and prints how many of each kind of move are called mistakes. */
public final class Grading {
    private static final int PIECES = 90;

    private record Graded(boolean planted, boolean mistake) {}

    private Grading() {}

    /** The arguments are the bot's search steps per move, the first seed, the last seed, and one or more modes. */
    public static void main(String[] arguments) {
        for (String mode : List.of(arguments).subList(3, arguments.length)) {
            GameSetup setup = GameDriver.setup(mode);
            Map<Boolean, DoubleSummaryStatistics> shares = LongStream.rangeClosed(
                            Long.parseLong(arguments[1]), Long.parseLong(arguments[2]))
                    .parallel()
                    .mapToObj(seed -> PlantedBlunders.play(setup, seed, PIECES, Integer.parseInt(arguments[0])))
                    .flatMap(game -> {
                        return Reviewer.of(game.replay()).moveReviews().stream()
                                .map(move -> new Graded(
                                        game.blunders()
                                                .contains(move.playedMove().number()),
                                        move.grade().isMistake()));
                    })
                    .collect(Collectors.partitioningBy(
                            Graded::planted, Collectors.summarizingDouble(move -> move.mistake ? 100 : 0)));
            System.out.printf(
                    Locale.ROOT,
                    "%s: %.1f%% of %d planted blunders, %.1f%% of %d other moves%n",
                    mode,
                    shares.get(true).getAverage(),
                    shares.get(true).getCount(),
                    shares.get(false).getAverage(),
                    shares.get(false).getCount());
        }
    }
}
