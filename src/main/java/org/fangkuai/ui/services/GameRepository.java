package org.fangkuai.ui.services;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.history.AsyncGameStore;
import org.fangkuai.history.GameStore;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.history.ImportedFile;
import org.fangkuai.history.PersonalBests;
import org.fangkuai.history.UnsavedGames;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.session.ReplayInfos;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.session.review.MistakeFinder;
import org.fangkuai.session.review.PuzzleFinder;
import org.fangkuai.session.review.StoredGameReviewer;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.text.Message;

/** The {@link AsyncGameStore} as the JavaFX thread sees it. */
public final class GameRepository implements ReplaySink {
    private final AsyncGameStore gameStore;
    private final SettingsViewModel settings;
    private final Notices notices;
    private final String loginName;
    private final ObservableValue<String> tetrioName;
    private final ObjectProperty<PersonalBests> bests = new SimpleObjectProperty<>(PersonalBests.NONE);
    private final IntegerProperty changes = new SimpleIntegerProperty();

    public GameRepository(AsyncGameStore gameStore, SettingsViewModel settings, Notices notices, String loginName) {
        this.gameStore = gameStore;
        this.settings = settings;
        this.notices = notices;
        this.loginName = loginName;
        tetrioName = settings.property(GameSettings.TETRIO_NAME);
        tetrioName.subscribe(gameStore::setPlayer);
        tetrioName.subscribe((before, now) -> refresh());
    }

    public ObservableValue<PersonalBests> bests() {
        return bests;
    }

    /** A counter that increases whenever the stored games may have changed. */
    public ObservableValue<Number> changes() {
        return changes;
    }

    @Override
    public ReplayInfo newInfo() {
        return ReplayInfos.now(playerName());
    }

    public String playerName() {
        String name = settings.get(GameSettings.NAME);
        return name.isEmpty() ? loginName : name;
    }

    @Override
    public void save(Replay replay) {
        gameStore.save(replay);
        if (replay.summary() != null) {
            refresh();
        }
    }

    /**
     * Stores an imported file, and waits until that is done, so that files which are read one after another do not pile
     * up in memory. Call it in the background. A failure is posted as a notice.
     */
    public void keep(ImportedFile file) {
        CompletableFuture<List<HistoryEntry>> kept = gameStore.keep(file);
        await(
                kept,
                games -> changes.set(changes.get() + 1),
                reason -> notices.post(Message.of("import.unkept", reason)));
        kept.exceptionally(reported -> List.of()).join();
    }

    /**
     * Runs a task on the store, and delivers its answer on the JavaFX thread. A failure is posted as the notice
     * {@code failureKey}, with the reason as its argument.
     */
    public <T> void ask(AsyncGameStore.Task<T> task, Consumer<T> answer, String failureKey) {
        ask(task, answer, failureKey, () -> {});
    }

    /** Also runs {@code afterFailure} on the JavaFX thread if the task fails. */
    public <T> void ask(AsyncGameStore.Task<T> task, Consumer<T> answer, String failureKey, Runnable afterFailure) {
        await(gameStore.submit(task), answer, reason -> {
            notices.post(Message.of(failureKey, reason));
            afterFailure.run();
        });
    }

    public <T> void search(GameStore.Use<T> query, Consumer<T> answer) {
        ask(store -> store.use(query), answer, "history.unreadable");
    }

    public MistakeFinder mistakeFinder(Executor threads) {
        return new MistakeFinder(gameStore, threads);
    }

    public PuzzleFinder puzzleFinder() {
        return new PuzzleFinder(gameStore);
    }

    /** Returns a reviewer that works on the calling thread alone, and so leaves the other cores free. */
    StoredGameReviewer reviewer() {
        return new StoredGameReviewer(gameStore, Runnable::run);
    }

    public void claimUnfinished(Consumer<Recorder> found) {
        await(
                gameStore.claimUnfinished(),
                game -> game.ifPresent(found),
                reason -> notices.post(Message.of("archive.noResume", reason)));
    }

    /** Looks for replay files that have come or gone, and refreshes if there are any. */
    public void followReplays() {
        ask(
                GameStore::followReplays,
                changed -> {
                    if (changed) {
                        refresh();
                    }
                },
                "history.unreadable");
    }

    /** Tries to write whatever is unsaved, and then calls one of the two actions on the JavaFX thread. */
    public void saveAll(Runnable saved, Consumer<UnsavedGames> failed) {
        if (gameStore.isAllSaved()) {
            saved.run();
        } else {
            await(gameStore.saveAll(), unsaved -> unsaved.ifPresentOrElse(failed, saved), notices::post);
        }
    }

    /** Reloads the personal bests. The first call opens the history. */
    public void refresh() {
        search(PersonalBests::in, stored -> {
            bests.set(stored);
            changes.set(changes.get() + 1);
        });
    }

    private <T> void await(CompletableFuture<T> outcome, Consumer<T> answer, Consumer<Message> failed) {
        outcome.thenAccept(result -> Platform.runLater(() -> answer.accept(result)))
                .exceptionally(error -> {
                    Platform.runLater(
                            () -> BackgroundTasks.report(Objects.requireNonNullElse(error.getCause(), error), failed));
                    return null;
                });
    }
}
