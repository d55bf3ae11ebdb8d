package org.fangkuai.session.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.fangkuai.solver.PatternSolver;
import org.fangkuai.solver.Solution;
import org.fangkuai.text.BadInputException;

/** Shares a {@link PatternSolver}'s work between threads, and reports its progress. Interrupting the calling thread cancels it. */
public final class SolveJob {
    public static final int MAX_SOLUTIONS = 200_000;

    /** Each thread has caches of its own, and this many stay within 512 MB. */
    public static final int MAX_THREADS = 8;

    private final PatternSolver solver;
    private final Executor executor;
    private final int threads;

    public SolveJob(PatternSolver solver, Executor executor, int threads) {
        this.solver = solver;
        this.executor = executor;
        this.threads = Math.min(threads, MAX_THREADS);
    }

    /** Counts the queues that have a perfect clear. The progress runs from 0 to 1, and is reported by one thread at a time. */
    public long countSolvable(DoubleConsumer progress) throws InterruptedException {
        return run(solver.counting(), count -> {}, progress).stream()
                .mapToLong(count -> count)
                .sum();
    }

    /** Lists every solution, in an order that does not depend on the threads. More than {@link #MAX_SOLUTIONS} are refused. */
    public List<Solution> solutions(DoubleConsumer progress) throws InterruptedException {
        AtomicInteger total = new AtomicInteger();
        Consumer<List<Solution>> limit = found -> {
            if (total.addAndGet(found.size()) > MAX_SOLUTIONS) {
                throw new BadInputException("error.solve.tooManySolutions", MAX_SOLUTIONS);
            }
        };
        return run(solver.listing(MAX_SOLUTIONS + 1), limit, progress).stream()
                .flatMap(List::stream)
                .toList();
    }

    /** Lists the first few solutions, on the calling thread. */
    public List<Solution> firstSolutions(int count) {
        PatternSolver.Work<List<Solution>> work = solver.listing(count);
        PatternSolver.Worker<List<Solution>> worker = work.workers().apply(Thread.currentThread()::isInterrupted);
        List<Solution> found = new ArrayList<>();
        for (int chunk = 0;
                chunk < work.chunks()
                        && found.size() < count
                        && !Thread.currentThread().isInterrupted();
                chunk++) {
            found.addAll(worker.run(chunk));
        }
        return found.stream().limit(count).toList();
    }

    private <T> List<T> run(PatternSolver.Work<T> work, Consumer<T> check, DoubleConsumer progress)
            throws InterruptedException {
        AtomicBoolean stopped = new AtomicBoolean();
        AtomicInteger next = new AtomicInteger();
        Map<Integer, T> results = new TreeMap<>();
        Runnable thread = () -> {
            PatternSolver.Worker<T> worker = work.workers().apply(stopped::get);
            for (int chunk = next.getAndIncrement();
                    chunk < work.chunks() && !stopped.get();
                    chunk = next.getAndIncrement()) {
                T result = worker.run(chunk);
                check.accept(result);
                synchronized (results) {
                    results.put(chunk, result);
                    progress.accept((double) results.size() / work.chunks());
                }
            }
        };
        CompletionService<Boolean> running = new ExecutorCompletionService<>(executor);
        int count = Math.min(threads, work.chunks());
        try {
            List<Future<Boolean>> started = Stream.generate(() -> running.submit(thread, true))
                    .limit(count)
                    .toList();
            for (int left = started.size(); left > 0; left--) {
                running.take().get();
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof BadInputException refusal ? refusal : new IllegalStateException(e.getCause());
        } finally {
            stopped.set(true);
        }
        return List.copyOf(results.values());
    }
}
