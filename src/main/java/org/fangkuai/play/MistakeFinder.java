package org.fangkuai.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.DoubleConsumer;
import org.fangkuai.coach.Mistake;
import org.fangkuai.coach.Review;
import org.fangkuai.coach.Verdict;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.Turn;
import org.fangkuai.storage.GameStore;
import org.fangkuai.storage.PastGame;
import org.jspecify.annotations.Nullable;

/** Finds the mistakes that are due for practice. While there are none it reviews the recent games, newest first. */
public final class MistakeFinder {
    private static final int MOST_AT_A_TIME = 20;

    private final Archive archive;
    private final Executor threads;
    private volatile @Nullable Reviewing running;
    private volatile boolean cancelled;

    public MistakeFinder(Archive archive, Executor threads) {
        this.archive = archive;
        this.threads = threads;
    }

    /** Waits for the disk and for the reviews. The progress, from 0 to 1, is that of the game in hand. */
    public List<Mistake> find(DoubleConsumer progress) {
        Iterator<PastGame> wanting = ask(history -> history.reviews().wanting()).iterator();
        List<Mistake> due = due();
        while (due.isEmpty() && wanting.hasNext() && !cancelled) {
            replayOf(wanting.next()).ifPresent(replay -> review(replay, progress));
            due = due();
        }
        return due;
    }

    public void cancel() {
        cancelled = true;
        Optional.ofNullable(running).ifPresent(Reviewing::cancel);
    }

    /** What the history is to keep of a whole review. */
    public static GameStore.Use<Boolean> keeping(Replay replay, Review review) {
        return history -> review.accuracy().isPresent()
                && history.reviews()
                        .add(replay.signature().id(), review.accuracy().getAsDouble(), review.mistakes());
    }

    private List<Mistake> due() {
        Map<PastGame, List<Mistake>> positions = new HashMap<>();
        return ask(history -> history.reviews().due()).stream()
                .flatMap(due -> positions.computeIfAbsent(due.game(), this::positionsIn).stream()
                        .filter(position -> position.turn().number() == due.move()))
                .filter(mistake -> mistake.turn().canBeRetried())
                .limit(MOST_AT_A_TIME)
                .toList();
    }

    private List<Mistake> positionsIn(PastGame game) {
        return replayOf(game).stream()
                .flatMap(replay -> Turn.allIn(replay).stream()
                        .map(turn -> new Mistake(game.signature().id(), replay.opening(), turn)))
                .toList();
    }

    private void review(Replay replay, DoubleConsumer progress) {
        List<Turn> turns = Turn.allIn(replay);
        List<Verdict> verdicts = new ArrayList<>();
        Reviewing reviewing = new Reviewing(replay.opening().setup(), turns);
        running = reviewing;
        reviewing
                .start(threads, verdict -> {
                    verdicts.add(verdict);
                    progress.accept((double) verdicts.size() / turns.size());
                })
                .join();
        if (verdicts.size() == turns.size()) {
            ask(keeping(replay, new Review(verdicts)));
        }
    }

    /** A game whose replay is gone has nothing to teach. */
    private Optional<Replay> replayOf(PastGame game) {
        return archive.submit(store -> Optional.of(store.replayOf(game)))
                .exceptionally(unreadable -> Optional.empty())
                .join();
    }

    private <T> T ask(GameStore.Use<T> query) {
        return archive.submit(store -> store.use(query)).join();
    }
}
