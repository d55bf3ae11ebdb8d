package org.fangkuai.session.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.DoubleConsumer;
import org.fangkuai.coach.GameReport;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.coach.Review;
import org.fangkuai.history.AsyncGameStore;
import org.fangkuai.history.GameStore;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.PlayedMove;

/** Reviews stored games, and stores what it finds. Its methods block, and stop early if the thread is interrupted. */
public final class StoredGameReviewer {
    private final AsyncGameStore gameStore;
    private final Executor threads;

    public StoredGameReviewer(AsyncGameStore gameStore, Executor threads) {
        this.gameStore = gameStore;
        this.threads = threads;
    }

    /** {@code progress} gets the share of the game that has been reviewed, from 0 to 1. A game that cannot be read is skipped. */
    public void review(HistoryEntry entry, DoubleConsumer progress) {
        read(entry).ifPresent(game -> {
            List<PlayedMove> playedMoves = game.moves();
            List<MoveReview> moveReviews = new ArrayList<>();
            new ReviewJob(game.gameStart().setup(), playedMoves).run(threads, moveReview -> {
                moveReviews.add(moveReview);
                progress.accept((double) moveReviews.size() / playedMoves.size());
            });
            if (!Thread.currentThread().isInterrupted() && moveReviews.size() == playedMoves.size()) {
                ask(saving(game, new Review(moveReviews)));
            }
        });
    }

    /** Returns the operation that stores a complete review in the history. */
    public static GameStore.Use<Boolean> saving(GameRecord game, Review review) {
        return history -> history.reviews().add(game.info().id(), GameReport.of(game, review), review.mistakes());
    }

    /** Returns empty if the replay is missing or unreadable. */
    Optional<GameRecord> read(HistoryEntry game) {
        return gameStore
                .submit(store -> Optional.of(store.recordOf(game)))
                .exceptionally(unreadable -> Optional.empty())
                .join();
    }

    <T> T ask(GameStore.Use<T> query) {
        return gameStore.submit(store -> store.use(query)).join();
    }
}
