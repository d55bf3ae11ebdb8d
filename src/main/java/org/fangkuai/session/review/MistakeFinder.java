package org.fangkuai.session.review;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.DoubleConsumer;
import org.fangkuai.history.AsyncGameStore;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.learn.Mistake;

/**
 * Finds the mistakes that are due for practice. If there are none, it reviews recent games, newest first, until it
 * finds some.
 */
public final class MistakeFinder {
    public static final int MAX_AT_A_TIME = 20;

    private final StoredGameReviewer reviewer;

    public MistakeFinder(AsyncGameStore gameStore, Executor threads) {
        reviewer = new StoredGameReviewer(gameStore, threads);
    }

    /**
     * Blocks until the search is done or the thread is interrupted. {@code progress} gets the share of the current game
     * that has been reviewed, from 0 to 1.
     */
    public List<Mistake> find(DoubleConsumer progress) {
        Iterator<HistoryEntry> unreviewed =
                reviewer.ask(history -> history.reviews().unreviewed()).iterator();
        List<Mistake> due = due();
        while (due.isEmpty() && unreviewed.hasNext() && !Thread.currentThread().isInterrupted()) {
            reviewer.review(unreviewed.next(), progress);
            due = due();
        }
        return due;
    }

    /** Returns the mistakes that are known to be due, without reviewing any game. */
    public List<Mistake> due() {
        Map<HistoryEntry, List<Mistake>> positions = new HashMap<>();
        return reviewer.ask(history -> history.reviews().due()).stream()
                .flatMap(due -> positions.computeIfAbsent(due.game(), this::positionsIn).stream()
                        .filter(position -> position.playedMove().number() == due.move()))
                .filter(mistake -> mistake.playedMove().canBeRetried())
                .limit(MAX_AT_A_TIME)
                .toList();
    }

    private List<Mistake> positionsIn(HistoryEntry game) {
        return reviewer.read(game).stream()
                .flatMap(replay -> replay.moves().stream()
                        .map(playedMove -> new Mistake(game.info().id(), replay.gameStart(), playedMove)))
                .toList();
    }
}
