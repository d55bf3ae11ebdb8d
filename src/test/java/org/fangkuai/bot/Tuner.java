package org.fangkuai.bot;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.fangkuai.bot.eval.Feature;
import org.fangkuai.bot.eval.VisibleState;
import org.fangkuai.bot.eval.Weights;
import org.fangkuai.bot.search.BestFirstSearch;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.engine.Teleport;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Strategy;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.Timing;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.text.Names;

/**
 * Tunes the weights of a {@link Strategy} by self-play, with an evolutionary algorithm: each generation tries pairs of
 * opposite changes on the same seeds, and moves toward the better of each pair. Its seeds start at a million, so they
 * never overlap the seeds on which results are measured.
 */
public final class Tuner {
    private static final long FIRST_SEED = 1_000_000;
    private static final int PAIRS = 12;
    private static final double SPREAD = 0.3;
    private static final double RATE = 1.6;

    private final Strategy strategy;
    private final int steps;
    private final int games;

    private Tuner(Strategy strategy, int steps, int games) {
        this.strategy = strategy;
        this.steps = steps;
        this.games = games;
    }

    /**
     * The arguments are the strategy, the search steps per move, the games per trial and the number of generations. The
     * strategy's weights file is rewritten after each generation.
     */
    public static void main(String[] arguments) throws IOException {
        Tuner tuner = new Tuner(
                Names.parse(arguments[0], Strategy.class),
                Integer.parseInt(arguments[1]),
                Integer.parseInt(arguments[2]));
        Path file = Path.of("src/main/resources/org/fangkuai/bot/eval", Names.of(tuner.strategy) + ".weights");
        Weights weights = Weights.parse(Files.readString(file));
        Random random = new Random();
        for (int generation = Integer.parseInt(arguments[3]); generation > 0; generation--) {
            weights = tuner.improve(weights, random);
            Files.writeString(
                    file,
                    weights.values().entrySet().stream()
                            .map(entry ->
                                    String.format(Locale.ROOT, "%s %.3f\n", Names.of(entry.getKey()), entry.getValue()))
                            .collect(Collectors.joining()));
        }
    }

    private Weights improve(Weights weights, Random random) {
        List<Feature> features = weights.values().keySet().stream()
                .filter(feature -> feature != Feature.EXPLORATION)
                .toList();
        long seed = FIRST_SEED + random.nextInt(1 << 30);
        List<double[]> changes = Stream.generate(() -> random.doubles(features.size())
                        .map(ignored -> random.nextGaussian())
                        .toArray())
                .limit(PAIRS)
                .toList();
        double[] scores = IntStream.range(0, 2 * PAIRS)
                .parallel()
                .mapToDouble(trial ->
                        score(changed(weights, features, changes.get(trial / 2), trial % 2 == 0 ? 1 : -1), seed))
                .toArray();
        double[] step = new double[features.size()];
        for (int pair = 0; pair < PAIRS; pair++) {
            double lead = rank(scores, scores[2 * pair]) - rank(scores, scores[2 * pair + 1]);
            for (int index = 0; index < step.length; index++) {
                step[index] += lead * changes.get(pair)[index] / PAIRS;
            }
        }
        System.out.printf(
                Locale.ROOT, "%.3f ", DoubleStream.of(scores).average().orElseThrow());
        return changed(weights, features, step, RATE);
    }

    /** Each change is proportional to its weight, plus a minimum so that a small weight can still change sign. */
    private static Weights changed(Weights weights, List<Feature> features, double[] change, double factor) {
        Map<Feature, Double> values = new EnumMap<>(weights.values());
        for (int index = 0; index < change.length; index++) {
            Feature feature = features.get(index);
            double floor = feature == Feature.BUMPINESS_SQUARED || feature == Feature.BULK ? 0.02 : 0.2;
            values.put(
                    feature,
                    values.get(feature) + factor * SPREAD * change[index] * (Math.abs(values.get(feature)) + floor));
        }
        return new Weights(values);
    }

    private static double rank(double[] scores, double score) {
        return (double) DoubleStream.of(scores).filter(other -> other < score).count() / scores.length;
    }

    private double score(Weights weights, long firstSeed) {
        return LongStream.range(firstSeed, firstSeed + games)
                .mapToDouble(seed -> switch (strategy) {
                    case COMBO, PERFECT_CLEAR ->
                        throw new IllegalArgumentException(strategy + " has no weights to tune");
                    case SCORE ->
                        play(GameDriver.setup("zen"), seed, weights, 300)
                                        .counters()
                                        .score()
                                / 300.0;
                    case ATTACK ->
                        play(GameDriver.setup("zen"), seed, weights, 300)
                                        .counters()
                                        .attack()
                                / 300.0;
                    case SURVIVAL ->
                        play(GameDriver.setup("retro"), seed, weights, 20_000)
                                .counters()
                                .lines();
                    case QUADS ->
                        play(GameDriver.setup("nes", "level", "18"), seed, weights, 600)
                                        .counters()
                                        .score()
                                / 1000.0;
                    case SPRINT -> -race(play(GameDriver.setup("sprint"), seed, weights, 200));
                    case DIG -> -race(play(GameDriver.setup("dig", "rows", "100"), seed, weights, 600));
                })
                .average()
                .orElseThrow();
    }

    private static double race(Snapshot end) {
        return end.counters().pieces() + 10.0 * end.goal().remaining(end);
    }

    /**
     * Plays a game by locking each piece directly where the search wants it, which is far quicker than pressing keys.
     */
    private Snapshot play(GameSetup setup, long seed, Weights weights, int pieces) {
        BestFirstSearch search = new BestFirstSearch(setup.spec().rules(), KickStyle.SRS, weights);
        Game game = new Game(Teleport.begin(setup.gameStart(seed)));
        while (!game.isOver() && game.snapshot().counters().pieces() < pieces) {
            Snapshot now = game.snapshot();
            VisibleState visible = VisibleState.of(now.visibleToPlayer(), movement(now));
            search.consider(visible, search.movesIn(visible));
            search.think(steps - 1);
            if (search.ranking().isEmpty()) {
                break;
            }
            game = Teleport.lock(now, search.ranking().get(0).move());
        }
        return game.snapshot();
    }

    private static MovementLimit movement(Snapshot game) {
        return game.rules().timing() instanceof Timing.Framed framed
                ? MovementLimit.Falling.of(
                        game.dropInterval(),
                        framed.frame() * (framed.shiftRepeat() + 1),
                        framed.frame() * framed.shiftRepeat())
                : new MovementLimit.Free();
    }
}
