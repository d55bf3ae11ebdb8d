package org.fangkuai.play;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fangkuai.coach.Coach;
import org.fangkuai.coach.Verdict;
import org.fangkuai.mode.Setup;
import org.fangkuai.replay.Turn;

/** Grades some turns on several threads, and hands the verdicts on in their order. */
public final class Reviewing {
    private static final int MOST_THREADS = 4;

    private final Setup setup;
    private final List<Turn> turns;

    private final AtomicInteger taken = new AtomicInteger();
    private final Map<Integer, Verdict> early = new HashMap<>();

    private int delivered;
    private volatile boolean cancelled;

    public Reviewing(Setup setup, List<Turn> turns) {
        this.setup = setup;
        this.turns = turns;
    }

    /**
     * The listener is called on those threads, by one at a time. The work ends when it has had the last verdict, or soon after a
     * cancellation.
     */
    public CompletableFuture<Void> start(Executor threads, Consumer<Verdict> listener) {
        return CompletableFuture.allOf(Stream.generate(() -> CompletableFuture.runAsync(() -> work(listener), threads))
                .limit(Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()))
                .toArray(CompletableFuture<?>[]::new));
    }

    public void cancel() {
        cancelled = true;
    }

    private void work(Consumer<Verdict> listener) {
        Coach coach = new Coach(setup);
        for (int index = taken.getAndIncrement(); index < turns.size() && !cancelled; index = taken.getAndIncrement()) {
            deliver(index, coach.judge(turns.get(index)), listener);
        }
    }

    private synchronized void deliver(int index, Verdict verdict, Consumer<Verdict> listener) {
        early.put(index, verdict);
        for (Verdict next = early.remove(delivered); next != null && !cancelled; next = early.remove(++delivered)) {
            listener.accept(next);
        }
    }
}
