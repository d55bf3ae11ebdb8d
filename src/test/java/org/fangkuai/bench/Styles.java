package org.fangkuai.bench;

import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import org.fangkuai.coach.Grade;
import org.fangkuai.coach.Review;
import org.fangkuai.coach.Reviewer;
import org.fangkuai.coach.Style;
import org.fangkuai.mode.Strategy;
import org.fangkuai.replay.Replay;

/** Prints what the coach makes of each {@link Style}. */
public final class Styles {
    private static final int PIECES = 100;

    private Styles() {}

    /** The arguments are the first seed and the last. */
    public static void main(String[] arguments) {
        for (Style style : Style.values()) {
            List<Replay> games = LongStream.rangeClosed(Long.parseLong(arguments[0]), Long.parseLong(arguments[1]))
                    .mapToObj(seed -> style.play(seed, PIECES))
                    .toList();
            print(style, games, Strategy.ATTACK);
            if (style == Style.FLAT) {
                print(style, games, Strategy.SPRINT);
            }
        }
    }

    private static void print(Style style, List<Replay> games, Strategy goal) {
        Review all = new Review(games.stream()
                .flatMap(game -> Reviewer.of(game, goal).moveReviews().stream())
                .toList());
        double moves = all.moveReviews().size();
        System.out.printf(
                Locale.ROOT,
                "%s for %s: %.0f moves, %.2f attack each, accuracy %.1f%%, %.1f%% inaccuracies, %.1f%% mistakes%n",
                style,
                goal,
                moves,
                all.moveReviews().stream()
                                .mapToInt(move -> move.playedMove()
                                        .position()
                                        .rules()
                                        .scoring()
                                        .attack(move.playedMove().lock().clear()))
                                .sum()
                        / moves,
                100 * all.accuracy().orElseThrow(),
                100 * all.count(Grade.INACCURACY) / moves,
                100 * all.mistakes().size() / moves);
    }
}
