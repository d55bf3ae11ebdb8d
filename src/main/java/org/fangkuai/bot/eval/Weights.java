package org.fangkuai.bot.eval;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.text.Names;

/** The weight of each feature. A feature that is not listed has the weight 0. */
public record Weights(Map<Feature, Double> values) implements Evaluator.Factory {
    public Weights {
        values = Collections.unmodifiableMap(new EnumMap<>(values));
    }

    /** Loads the weights from a {@code .weights} resource in this package. */
    public static Weights named(String name) {
        try (InputStream in = requireNonNull(Weights.class.getResourceAsStream(name + ".weights"))) {
            return parse(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Evaluator create(MoveGenerators generators) {
        return new WeightedEvaluator(generators, this);
    }

    public Weights with(Feature feature, double weight) {
        Map<Feature, Double> changed = new EnumMap<>(values);
        changed.put(feature, weight);
        return new Weights(changed);
    }

    /** Parses lines such as {@code holes -1.5}. A line that begins with # is a comment. */
    public static Weights parse(String text) {
        return new Weights(text.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.split(" +", 2))
                .collect(Collectors.toMap(
                        pair -> Names.parse(pair[0], Feature.class), pair -> Double.valueOf(pair[1]))));
    }

    /** Returns the weights indexed by the features' ordinals. */
    float[] toArray() {
        float[] weights = new float[Feature.values().length];
        values.forEach((feature, value) -> weights[feature.ordinal()] = value.floatValue());
        return weights;
    }

    public float of(Feature feature) {
        return values.getOrDefault(feature, 0.0).floatValue();
    }
}
