package org.fangkuai.ui.services;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.session.review.StoredGameReviewer;

/** Reviews the player's recent games, one at a time, while the window has nothing else to do. */
public final class BackgroundReviews {
    private final GameRepository repository;
    private final LatestTask<Long> reviewing;
    /** Each game is tried once, so that one which cannot be read or stored is not tried for ever. */
    private final Set<Long> tried = new HashSet<>();

    private List<HistoryEntry> preferred = List.of();
    private boolean allowed;

    public BackgroundReviews(GameRepository repository, BackgroundTasks tasks) {
        this.repository = repository;
        reviewing = tasks.latest();
        repository.changes().subscribe((before, now) -> findNext());
    }

    /** Starts or stops the work. A review that is stopped begins again later. */
    public void setAllowed(boolean now) {
        allowed = now;
        if (allowed) {
            findNext();
        } else {
            reviewing.cancel();
        }
    }

    /** Asks for these games first. They need not be recent. */
    public void prefer(List<HistoryEntry> games) {
        preferred = games;
        findNext();
    }

    private void findNext() {
        if (isFree()) {
            repository.search(
                    history -> history.reviews().unreviewed(),
                    recent -> Stream.concat(preferred.stream(), recent.stream())
                            .filter(game ->
                                    isFree() && !tried.contains(game.info().id()))
                            .findFirst()
                            .ifPresent(this::review));
        }
    }

    private void review(HistoryEntry game) {
        StoredGameReviewer reviewer = repository.reviewer();
        long id = game.info().id();
        reviewing.run(
                () -> {
                    reviewer.review(game, share -> {});
                    return id;
                },
                this::finish,
                unreadable -> finish(id));
    }

    private void finish(long game) {
        tried.add(game);
        repository.refresh();
    }

    private boolean isFree() {
        return allowed && !reviewing.running().getValue();
    }
}
