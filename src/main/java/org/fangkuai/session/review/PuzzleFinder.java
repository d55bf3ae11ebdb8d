package org.fangkuai.session.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.fangkuai.history.AsyncGameStore;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.learn.OwnPuzzle;
import org.fangkuai.learn.ProgressEntry;
import org.fangkuai.learn.puzzle.GamePuzzles;
import org.fangkuai.replay.GameRecord;

/** Searches the player's recent games, imported ones too, for puzzles. */
public final class PuzzleFinder {
    private final StoredGameReviewer games;

    public PuzzleFinder(AsyncGameStore gameStore) {
        games = new StoredGameReviewer(gameStore, Runnable::run);
    }

    /**
     * Searches the games that are not among those searched, newest first, until one has a puzzle or the thread is
     * interrupted. {@code progress} gets the share of those games that is done.
     */
    public List<ProgressEntry.GameSearched> search(Set<Long> searched, DoubleConsumer progress) {
        List<HistoryEntry> waiting = games.ask(history -> history.reviews().recent()).stream()
                .filter(game -> !searched.contains(game.info().id()))
                .toList();
        List<ProgressEntry.GameSearched> results = new ArrayList<>();
        for (HistoryEntry game : waiting) {
            List<OwnPuzzle> found =
                    games.read(game).map(PuzzleFinder::puzzlesIn).orElse(List.of());
            results.add(new ProgressEntry.GameSearched(game.info().id(), found));
            progress.accept((double) results.size() / waiting.size());
            if (!found.isEmpty() || Thread.currentThread().isInterrupted()) {
                break;
            }
        }
        return results;
    }

    private static List<OwnPuzzle> puzzlesIn(GameRecord game) {
        return GamePuzzles.in(game.moves()).stream()
                .map(found -> new OwnPuzzle(
                        found.puzzle(), game.gameStart().setup().mode().id(), found.moveNumber()))
                .toList();
    }
}
