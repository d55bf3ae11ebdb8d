package org.fangkuai.session.review;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.DoubleConsumer;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.coach.Review;
import org.fangkuai.history.AsyncGameStore;
import org.fangkuai.history.GameStore;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.learn.Mistake;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.PlayedMove;

/**
 * Finds the mistakes that are due for practice. If there are none, it reviews recent games, newest first, until it
 * finds some.
 */
public final class MistakeFinder {
    private static final int MAX_AT_A_TIME = 20;

    private final AsyncGameStore gameStore;
    private final Executor threads;

    public MistakeFinder(AsyncGameStore gameStore, Executor threads) {
        this.gameStore = gameStore;
        this.threads = threads;
    }

    /**
     * Blocks until the search is done or the thread is interrupted. {@code progress} gets the share of the current game
     * that has been reviewed, from 0 to 1.
     */
    public List<Mistake> find(DoubleConsumer progress) {
        Iterator<HistoryEntry> unreviewed =
                ask(history -> history.reviews().unreviewed()).iterator();
        List<Mistake> due = due();
        while (due.isEmpty() && unreviewed.hasNext() && !Thread.currentThread().isInterrupted()) {
            replayOf(unreviewed.next()).ifPresent(replay -> review(replay, progress));
            due = due();
        }
        return due;
    }

    /** Returns the operation that stores a complete review's accuracy and mistakes in the history. */
    public static GameStore.Use<Boolean> saveReview(GameRecord replay, Review review) {
        return history -> review.accuracy().isPresent()
                && history.reviews().add(replay.info().id(), review.accuracy().getAsDouble(), review.mistakes());
    }

    private List<Mistake> due() {
        Map<HistoryEntry, List<Mistake>> positions = new HashMap<>();
        return ask(history -> history.reviews().due()).stream()
                .flatMap(due -> positions.computeIfAbsent(due.game(), this::positionsIn).stream()
                        .filter(position -> position.playedMove().number() == due.move()))
                .filter(mistake -> mistake.playedMove().canBeRetried())
                .limit(MAX_AT_A_TIME)
                .toList();
    }

    private List<Mistake> positionsIn(HistoryEntry game) {
        return replayOf(game).stream()
                .flatMap(replay -> replay.moves().stream()
                        .map(playedMove -> new Mistake(game.info().id(), replay.gameStart(), playedMove)))
                .toList();
    }

    private void review(GameRecord replay, DoubleConsumer progress) {
        List<PlayedMove> playedMoves = replay.moves();
        List<MoveReview> moveReviews = new ArrayList<>();
        new ReviewJob(replay.gameStart().setup(), playedMoves).run(threads, moveReview -> {
            moveReviews.add(moveReview);
            progress.accept((double) moveReviews.size() / playedMoves.size());
        });
        if (!Thread.currentThread().isInterrupted() && moveReviews.size() == playedMoves.size()) {
            ask(saveReview(replay, new Review(moveReviews)));
        }
    }

    /** Returns empty if the replay is missing or unreadable, so that the game is skipped. */
    private Optional<GameRecord> replayOf(HistoryEntry game) {
        return gameStore
                .submit(store -> Optional.of(store.recordOf(game)))
                .exceptionally(unreadable -> Optional.empty())
                .join();
    }

    private <T> T ask(GameStore.Use<T> query) {
        return gameStore.submit(store -> store.use(query)).join();
    }
}
