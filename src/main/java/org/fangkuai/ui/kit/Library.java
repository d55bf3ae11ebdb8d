package org.fangkuai.ui.kit;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.play.Archive;
import org.fangkuai.play.Bests;
import org.fangkuai.play.Keeper;
import org.fangkuai.play.MistakeFinder;
import org.fangkuai.play.Signatures;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.Signature;
import org.fangkuai.storage.GameSettings;
import org.fangkuai.storage.GameStore;
import org.fangkuai.text.Message;

/** The {@link Archive} as the JavaFX thread sees it. */
public final class Library implements Keeper {
    private final Archive archive;
    private final SettingsModel settings;
    private final Notices notices;
    private final Host host;
    private final ObjectProperty<Bests> bests = new SimpleObjectProperty<>(Bests.NONE);
    private final IntegerProperty changes = new SimpleIntegerProperty();

    Library(Archive archive, SettingsModel settings, Notices notices, Host host) {
        this.archive = archive;
        this.settings = settings;
        this.notices = notices;
        this.host = host;
    }

    public ObservableValue<Bests> bests() {
        return bests;
    }

    /** Rises whenever the stored games may have changed. */
    public ObservableValue<Number> changes() {
        return changes;
    }

    @Override
    public Signature sign() {
        String name = settings.get(GameSettings.NAME);
        return Signatures.now(name.isEmpty() ? host.loginName() : name);
    }

    @Override
    public void keep(Replay replay) {
        archive.keep(replay);
        if (replay.summary() != null) {
            refresh();
        }
    }

    /** The answer comes on the JavaFX thread. A failure becomes a notice, whose text has a place for the reason. */
    public <T> void ask(Archive.Task<T> task, Consumer<T> answer, String failureKey) {
        await(archive.submit(task), answer, failureKey);
    }

    public <T> void search(GameStore.Use<T> query, Consumer<T> answer) {
        ask(store -> store.use(query), answer, "history.unreadable");
    }

    public MistakeFinder mistakeFinder() {
        return new MistakeFinder(archive, host.background());
    }

    public void claimUnfinished(Consumer<Recorder> found) {
        await(archive.claimUnfinished(), game -> game.ifPresent(found), "archive.noResume");
    }

    /** Reads the bests anew. The first call opens the history. */
    public void refresh() {
        search(Bests::in, stored -> {
            bests.set(stored);
            changes.set(changes.get() + 1);
        });
    }

    private <T> void await(CompletableFuture<T> outcome, Consumer<T> answer, String failureKey) {
        Chores.await(outcome, answer, reason -> notices.post(Message.of(failureKey, reason)));
    }
}
