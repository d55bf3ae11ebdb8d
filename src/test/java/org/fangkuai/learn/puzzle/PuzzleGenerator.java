package org.fangkuai.learn.puzzle;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Row;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.position.Position;
import org.fangkuai.rules.GarbageRule;
import org.fangkuai.rules.SeededRandom;
import org.fangkuai.text.Names;

/** Mines puzzles from self-play, and prints them as lines for the book. The same arguments give the same lines. */
public final class PuzzleGenerator {
    private static final long MAX_SEARCH_POSITIONS = 4_000_000;

    /** The ratings at which the next band begins. Each band of a theme gets the same number of puzzles. */
    private static final List<Integer> BANDS = List.of(750, 950, 1150, 1350, 1600, 1900);

    /** Puzzles from the same game are at least this many moves apart, so that they look different. */
    private static final int MIN_DISTANCE = 5;

    /** Higher boards are left to the survival theme. */
    private static final int MAX_HEIGHT = 14;

    private record Quota(PuzzleTheme theme, int band) {
        static Quota of(Puzzle puzzle) {
            return new Quota(puzzle.theme(), (int)
                    BANDS.stream().filter(start -> puzzle.rating() >= start).count());
        }
    }

    private final PuzzleMiner miner = new PuzzleMiner(ExerciseMode.MODERN, MAX_SEARCH_POSITIONS);
    private final Map<Quota, Integer> counts = new HashMap<>();
    private final Set<List<Integer>> boards = new HashSet<>();
    private final int perBand;

    PuzzleGenerator(List<Puzzle> existing, int perBand) {
        this.perBand = perBand;
        existing.forEach(this::add);
    }

    /**
     * The arguments are the first and the last seed, the number of puzzles that each theme should have in each band,
     * and optionally a style of play and the themes to look for. The built-in puzzles count toward that number.
     */
    public static void main(String[] arguments) {
        PuzzleGenerator generator =
                new PuzzleGenerator(PuzzleBook.standard().puzzles(), Integer.parseInt(arguments[2]));
        List<SelfPlayGame.Style> styles = arguments.length > 3
                ? List.of(Names.parse(arguments[3], SelfPlayGame.Style.class))
                : List.of(SelfPlayGame.Style.values());
        List<PuzzleTheme> themes = Stream.of(arguments)
                .skip(4)
                .map(name -> Names.parse(name, PuzzleTheme.class))
                .toList();
        for (long seed = Long.parseLong(arguments[0]); seed <= Long.parseLong(arguments[1]); seed++) {
            generator
                    .mine(
                            styles.get(Math.floorMod(seed, styles.size())),
                            seed,
                            themes.isEmpty() ? PuzzleTheme.ALL : themes)
                    .forEach(puzzle -> System.out.println(PuzzleText.format(puzzle)));
            System.err.println("seed " + seed + ": " + generator.boards.size() + " puzzles");
        }
    }

    /** Plays one game, and returns its new puzzles. */
    List<Puzzle> mine(SelfPlayGame.Style style, long seed, List<PuzzleTheme> themes) {
        List<Position> game = SelfPlayGame.play(style, seed);
        SeededRandom random = SeededRandom.of(seed, SeededRandom.Stream.DECORATION);
        NavigableMap<Integer, Puzzle> found = new TreeMap<>();
        for (PuzzleTheme theme : themes) {
            for (int index = 0; index < game.size(); index++) {
                Integer near = found.higherKey(index - MIN_DISTANCE);
                Optional<Puzzle> puzzle = near == null || near >= index + MIN_DISTANCE
                        ? find(theme, game.get(index), random)
                        : Optional.empty();
                if (puzzle.isPresent()) {
                    add(puzzle.get());
                    found.put(index, puzzle.get());
                }
            }
        }
        return List.copyOf(found.values());
    }

    private Optional<Puzzle> find(PuzzleTheme theme, Position position, SeededRandom random) {
        Board board = position.board();
        int pieces = pieces(theme, random);
        if ((board.height() > MAX_HEIGHT && theme != PuzzleTheme.SURVIVAL)
                || boards.contains(outline(board))
                || !isWanted(theme, pieces)) {
            return Optional.empty();
        }
        int incoming = GarbageRule.DEFAULT.maxPerLock() - random.nextInt(4);
        return miner.find(theme, board, position.known().subList(0, pieces), incoming)
                .filter(puzzle -> hasRoom(Quota.of(puzzle)));
    }

    /** Searches of four pieces are slow in the themes where almost any move could be a start, so they are made rarely. */
    private static int pieces(PuzzleTheme theme, SeededRandom random) {
        return switch (theme) {
            case PERFECT_CLEAR, COMBO, SURVIVAL -> 2 + random.nextInt(Puzzle.MAX_PIECES - 1);
            case T_SPIN_DOUBLE -> 3;
            case T_SPIN_TRIPLE -> random.nextInt(60) == 0 ? 4 : 3;
            case SLOT, QUAD -> random.nextInt(12) == 0 ? 4 : 3;
            case DIG, TUCK -> random.nextInt(30) == 0 ? 4 : 1 + random.nextInt(3);
        };
    }

    /** A long search is not worth its time once the two highest bands are full. */
    private boolean isWanted(PuzzleTheme theme, int pieces) {
        return IntStream.rangeClosed(pieces > 3 ? BANDS.size() - 1 : 0, BANDS.size())
                .anyMatch(band -> hasRoom(new Quota(theme, band)));
    }

    private boolean hasRoom(Quota quota) {
        return counts.getOrDefault(quota, 0) < perBand;
    }

    private void add(Puzzle puzzle) {
        counts.merge(Quota.of(puzzle), 1, Integer::sum);
        boards.add(outline(puzzle.task().board()));
    }

    /** Returns the filled cells, in a form that a board shares with its mirror image. */
    static List<Integer> outline(Board board) {
        int[] plain = board.rows().stream().mapToInt(Row::bits).toArray();
        int[] mirrored = IntStream.of(plain)
                .map(bits -> Integer.reverse(bits) >>> (Integer.SIZE - Board.WIDTH))
                .toArray();
        return IntStream.of(Arrays.compare(plain, mirrored) <= 0 ? plain : mirrored)
                .boxed()
                .toList();
    }
}
