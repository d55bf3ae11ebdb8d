package org.fangkuai.learn.puzzle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a player's results add up to. It is immutable. Only the first result of each puzzle is rated. */
public final class PuzzleProgress {
    /** The rating starts low, so that a newcomer gets easy puzzles. It is uncertain, so an expert soon leaves them. */
    private static final Glicko NEWCOMER = new Glicko(700, Glicko.MAX_DEVIATION, 0.06);

    /** A puzzle's rating comes from a formula, so it is not exact. */
    private static final double PUZZLE_DEVIATION = 100;

    private static final double PROVISIONAL_DEVIATION = 110;
    private static final int MIN_RATING = 100;
    private static final int MIN_TRIES_FOR_WEAKNESS = 5;

    /** The days until a missed puzzle returns, after no success, one and two. The third success ends it. */
    private static final List<Integer> REPEAT_DAYS = List.of(1, 3, 7);

    /** Puzzles are chosen this far below the rating, where a player solves about two in three. */
    private static final int EASIER_BY = 100;

    /** These two count as rating points of distance when the next puzzle is chosen. */
    private static final int RECENT_THEME_PENALTY = 150;

    private static final int MAX_JITTER = 100;
    private static final int RECENT_RESULTS = 4;

    private record Rated(PuzzleResult result, double expected, int ratingAfter) {}

    private record Repeat(int successes, long dueDay) {}

    private final List<PuzzleResult> results;
    private final List<Rated> rated = new ArrayList<>();
    private final Map<String, Integer> lastIndex = new HashMap<>();
    private final Set<String> solved = new HashSet<>();
    private final Map<String, Repeat> repeats = new LinkedHashMap<>();
    private final Glicko glicko;

    private PuzzleProgress(List<PuzzleResult> results) {
        this.results = List.copyOf(results);
        Glicko current = NEWCOMER;
        for (int index = 0; index < results.size(); index++) {
            PuzzleResult result = results.get(index);
            if (lastIndex.put(result.id(), index) == null) {
                current = rate(current, result);
            }
            if (result.solved()) {
                solved.add(result.id());
            }
            schedule(result);
        }
        glicko = current;
    }

    /** The results must be in the order in which they happened. */
    public static PuzzleProgress of(List<PuzzleResult> results) {
        return new PuzzleProgress(results);
    }

    public PuzzleProgress after(PuzzleResult result) {
        return of(Stream.concat(results.stream(), Stream.of(result)).toList());
    }

    public int rating() {
        return (int) Math.round(glicko.rating());
    }

    /** Whether there are too few recent results to trust the rating. */
    public boolean isProvisional() {
        return glicko.deviation() > PROVISIONAL_DEVIATION;
    }

    /** The rating after each rated result. */
    public List<Integer> history() {
        return rated.stream().map(Rated::ratingAfter).toList();
    }

    /** The theme whose results lie furthest below what the ratings predicted, if by a standard deviation or more. */
    public Optional<PuzzleTheme> weakestTheme() {
        return PuzzleTheme.ALL.stream()
                .filter(theme -> tried(theme) >= MIN_TRIES_FOR_WEAKNESS && standardScore(theme) <= -1)
                .min(Comparator.comparingDouble(this::standardScore));
    }

    /** The number of different puzzles that were tried. */
    public int tried() {
        return rated.size();
    }

    public int tried(PuzzleTheme theme) {
        return (int) ratedIn(theme).count();
    }

    /** The number of different puzzles that were solved, at once or when they returned. */
    public int solved() {
        return solved.size();
    }

    public int solved(PuzzleTheme theme) {
        return (int)
                ratedIn(theme).filter(first -> hasSolved(first.result().id())).count();
    }

    public boolean hasSolved(String id) {
        return solved.contains(id);
    }

    public boolean hasTried(String id) {
        return lastIndex.containsKey(id);
    }

    /** Returns the ids of the missed puzzles that are due on a day, the longest overdue first. */
    public List<String> due(long day) {
        return repeats.entrySet().stream()
                .filter(entry -> entry.getValue().dueDay() <= day)
                .sorted(Comparator.comparingLong(entry -> entry.getValue().dueDay()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /**
     * Chooses a puzzle that is due, or else a new one near the rating, or else the one that was tried longest ago. The
     * result is empty only if there are no candidates.
     */
    public Optional<Puzzle> next(List<Puzzle> candidates, long day, long seed) {
        return due(day).stream()
                .flatMap(id -> candidates.stream().filter(puzzle -> puzzle.id().equals(id)))
                .findFirst()
                .or(() -> candidates.stream()
                        .filter(puzzle -> !hasTried(puzzle.id()))
                        .min(Comparator.comparingInt(puzzle -> distance(puzzle, seed))))
                .or(() -> candidates.stream()
                        .min(Comparator.comparingInt(puzzle -> lastIndex.getOrDefault(puzzle.id(), 0))));
    }

    private int distance(Puzzle puzzle, long seed) {
        int distance = Math.abs(puzzle.rating() - (rating() - EASIER_BY));
        for (PuzzleResult recent : results.subList(Math.max(0, results.size() - RECENT_RESULTS), results.size())) {
            distance += recent.theme() == puzzle.theme() ? RECENT_THEME_PENALTY : 0;
        }
        return distance + Math.floorMod(StableHash.of(seed, puzzle.id()), MAX_JITTER);
    }

    /** Each result is a rating period, and so is each day without one. */
    private Glicko rate(Glicko before, PuzzleResult result) {
        long lastDay = rated.isEmpty()
                ? result.day()
                : rated.get(rated.size() - 1).result().day();
        Glicko.Game game = new Glicko.Game(result.puzzleRating(), PUZZLE_DEVIATION, result.solved());
        Glicko next = before.afterIdle(Math.max(0, result.day() - lastDay - 1)).after(List.of(game));
        Glicko after = new Glicko(Math.max(MIN_RATING, next.rating()), next.deviation(), next.volatility());
        rated.add(new Rated(result, before.expected(game), (int) Math.round(after.rating())));
        return after;
    }

    /** A success counts only once the puzzle is due, because before that the answer is still fresh. */
    private void schedule(PuzzleResult result) {
        Repeat repeat = repeats.get(result.id());
        if (!result.solved()) {
            repeats.put(result.id(), new Repeat(0, result.day() + REPEAT_DAYS.get(0)));
        } else if (repeat != null && repeat.dueDay() <= result.day()) {
            int successes = repeat.successes() + 1;
            if (successes == REPEAT_DAYS.size()) {
                repeats.remove(result.id());
            } else {
                repeats.put(result.id(), new Repeat(successes, result.day() + REPEAT_DAYS.get(successes)));
            }
        }
    }

    private double standardScore(PuzzleTheme theme) {
        double excess = ratedIn(theme)
                .mapToDouble(first -> (first.result().solved() ? 1 : 0) - first.expected())
                .sum();
        double variance = ratedIn(theme)
                .mapToDouble(first -> first.expected() * (1 - first.expected()))
                .sum();
        return excess / Math.sqrt(variance);
    }

    private Stream<Rated> ratedIn(PuzzleTheme theme) {
        return rated.stream().filter(first -> first.result().theme() == theme);
    }
}
