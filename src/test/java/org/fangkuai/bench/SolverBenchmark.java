package org.fangkuai.bench;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.rules.SeededRandom;
import org.fangkuai.solver.Problem;
import org.fangkuai.solver.Solver;
import org.fangkuai.solver.SolverRules;

/** Times one four-line perfect clear from an empty board, for 200 seeded queues of eleven pieces. */
public final class SolverBenchmark {
    private static final int QUEUES = 200;

    private SolverBenchmark() {}

    /** The argument is the first seed. The seeds before it warm up the compiler. */
    public static void main(String[] arguments) {
        long first = Long.parseLong(arguments[0]);
        LongStream.range(first - QUEUES, first).forEach(SolverBenchmark::time);
        DoubleSummaryStatistics millis = LongStream.range(first, first + QUEUES)
                .mapToDouble(SolverBenchmark::time)
                .summaryStatistics();
        System.out.printf(Locale.ROOT, "mean %.2f ms, worst %.1f ms%n", millis.getAverage(), millis.getMax());
    }

    /** Each queue gets a new solver, so that none gains from another's cache. */
    private static double time(long seed) {
        SeededRandom random = SeededRandom.of(seed, SeededRandom.Stream.PIECES);
        List<Piece> queue = Stream.generate(() -> random.shuffled(Piece.ALL))
                .flatMap(List::stream)
                .limit(11)
                .toList();
        Solver solver = new Solver(SolverRules.STANDARD);
        long began = System.nanoTime();
        boolean solved = solver.solve(new Problem(Board.EMPTY, 4), queue).isPresent();
        double millis = (System.nanoTime() - began) / 1e6;
        if (!solved) {
            System.out.println("no perfect clear for " + queue);
        }
        return millis;
    }
}
