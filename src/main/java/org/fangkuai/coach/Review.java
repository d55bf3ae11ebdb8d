package org.fangkuai.coach;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fangkuai.board.Well;
import org.fangkuai.replay.Turn;

/** The verdicts on a game's first placements, or on all of them. */
public record Review(List<Verdict> verdicts) {
    public static final Review NONE = new Review(List.of());

    public Review {
        verdicts = List.copyOf(verdicts);
    }

    /** The mean of the moves' accuracies, from 0 to 1. */
    public OptionalDouble accuracy() {
        return verdicts.stream().mapToDouble(Verdict::accuracy).average();
    }

    public long count(Grade grade) {
        return verdicts.stream().filter(verdict -> verdict.grade() == grade).count();
    }

    /** The numbers of the mistakes and blunders. */
    public List<Integer> mistakes() {
        return verdicts.stream()
                .filter(verdict -> verdict.grade().isMistake())
                .map(verdict -> verdict.turn().number())
                .toList();
    }

    /** The commonest fault among the mistakes and blunders, with its count. Without any, that among the inaccuracies. */
    public Optional<Map.Entry<Fault, Long>> habit() {
        boolean hasMistakes = !mistakes().isEmpty();
        return verdicts.stream()
                .filter(verdict -> verdict.grade().isMistake() == hasMistakes)
                .flatMap(verdict -> verdict.reason().stream())
                .collect(Collectors.groupingBy(Reason::fault, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue());
    }

    /** The share of the well that a placement left free: by the stack's mean height, its peak and its rows with holes alike. */
    public static double room(Turn turn) {
        Well well = turn.lock().filled().withoutFullRows();
        int bulk = IntStream.range(0, Well.WIDTH).map(well::heightOf).sum();
        long rowsWithHoles = IntStream.range(0, well.height())
                .filter(y -> IntStream.range(0, Well.WIDTH).anyMatch(x -> well.isFree(x, y) && y < well.heightOf(x)))
                .count();
        double taken = ((double) bulk / Well.WIDTH + well.height() + (double) rowsWithHoles) / 3;
        return Math.max(0, 1 - taken / turn.seen().rules().bounds().visibleRows());
    }
}
