package org.fangkuai.session.review;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fangkuai.coach.Coach;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.coach.Plans;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Strategy;
import org.fangkuai.replay.PlayedMove;

/** Grades moves on several threads, and delivers the reviews in the order of the moves. */
public final class ReviewJob {
    private static final int MAX_THREADS = 4;

    private final GameSetup setup;
    private final Strategy goal;
    private final List<PlayedMove> playedMoves;

    private final AtomicInteger nextIndex = new AtomicInteger();
    private final Map<Integer, MoveReview> undelivered = new HashMap<>();

    private int delivered;
    private volatile boolean cancelled;

    /** Reviews a whole game for its mode's own goal. */
    public ReviewJob(GameSetup setup, List<PlayedMove> playedMoves) {
        this(setup, setup.spec().strategy(), playedMoves, 0);
    }

    /** Takes all of a game's moves, because its plans depend on them, and reviews those from the index {@code first} on. */
    public ReviewJob(GameSetup setup, Strategy goal, List<PlayedMove> playedMoves, int first) {
        this.setup = setup;
        this.goal = goal;
        nextIndex.set(first);
        delivered = first;
        this.playedMoves = playedMoves;
    }

    /**
     * Starts grading. The listener is called on the worker threads, but by only one at a time. The future completes
     * after the last review has been delivered, or soon after a cancellation.
     */
    public CompletableFuture<Void> start(Executor threads, Consumer<MoveReview> listener) {
        return CompletableFuture.allOf(Stream.generate(() -> CompletableFuture.runAsync(() -> work(listener), threads))
                .limit(Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()))
                .toArray(CompletableFuture<?>[]::new));
    }

    /** Waits until every move is graded. Interrupting the waiting thread cancels the job. */
    public void run(Executor threads, Consumer<MoveReview> listener) {
        try {
            start(threads, listener).get();
        } catch (InterruptedException e) {
            cancel();
            Thread.currentThread().interrupt();
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        }
    }

    public void cancel() {
        cancelled = true;
    }

    private void work(Consumer<MoveReview> listener) {
        Coach coach = new Coach(setup, goal);
        Plans plans = Plans.of(setup, goal, playedMoves);
        for (int index = nextIndex.getAndIncrement();
                index < playedMoves.size()
                        && !cancelled
                        && !Thread.currentThread().isInterrupted();
                index = nextIndex.getAndIncrement()) {
            deliver(index, coach.judge(playedMoves.get(index), plans), listener);
        }
    }

    private synchronized void deliver(int index, MoveReview moveReview, Consumer<MoveReview> listener) {
        undelivered.put(index, moveReview);
        for (MoveReview next = undelivered.remove(delivered);
                next != null && !cancelled;
                next = undelivered.remove(++delivered)) {
            listener.accept(next);
        }
    }
}
