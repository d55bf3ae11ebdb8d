package org.fangkuai.ui.services;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.session.review.StoredGameReviewer;

/** Reviews the player's recent games, one at a time, while the window has nothing else to do. */
public final class BackgroundReviews {
    private final GameRepository repository;
    private final LatestTask<Long> reviewing;
    /** Each game is tried once, so that one which cannot be read or stored is not tried for ever. */
    private final Set<Long> tried = new HashSet<>();

    private final BooleanProperty allowed = new SimpleBooleanProperty();

    private List<HistoryEntry> preferred = List.of();
    private boolean waits;

    public BackgroundReviews(GameRepository repository, BackgroundTasks tasks) {
        this.repository = repository;
        reviewing = tasks.latest();
        repository.changes().subscribe((before, now) -> findNext());
    }

    /** Starts or stops the work. A review that is stopped begins again later. */
    public void setAllowed(boolean now) {
        allowed.set(now);
        startOrStop();
    }

    /** Whether the window has nothing else to do. */
    public ObservableValue<Boolean> allowed() {
        return allowed;
    }

    /** Leaves the processor to another review for as long as that one is wanted. */
    public void waitWhile(ObservableValue<Boolean> otherReview) {
        otherReview.subscribe(wanted -> {
            waits = wanted;
            startOrStop();
        });
    }

    /** Asks for these games first. They need not be recent. */
    public void prefer(List<HistoryEntry> games) {
        preferred = games;
        findNext();
    }

    private void startOrStop() {
        if (allowed.get() && !waits) {
            findNext();
        } else {
            reviewing.cancel();
        }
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
        return allowed.get() && !waits && !reviewing.running().getValue();
    }
}
