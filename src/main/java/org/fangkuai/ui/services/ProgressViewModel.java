package org.fangkuai.ui.services;

import java.util.function.LongSupplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.learn.Progress;
import org.fangkuai.learn.ProgressEntry;
import org.fangkuai.progress.ProgressFile;

/** The player's progress in Learn, and the date, as the JavaFX thread sees them. */
public final class ProgressViewModel {
    private final ProgressFile file;
    private final BackgroundTasks tasks;
    private final LongSupplier calendar;
    private final ObjectProperty<Progress> current = new SimpleObjectProperty<>(Progress.NONE);
    private final BooleanProperty loaded = new SimpleBooleanProperty();
    private int latestRequest;

    /** The calendar gives the day, counted from 1 January 1970. */
    public ProgressViewModel(ProgressFile file, BackgroundTasks tasks, LongSupplier calendar) {
        this.file = file;
        this.tasks = tasks;
        this.calendar = calendar;
    }

    public ObservableValue<Progress> current() {
        return current;
    }

    public ObservableValue<Boolean> isLoaded() {
        return loaded;
    }

    public long today() {
        return calendar.getAsLong();
    }

    /** Counts an entry at once, and saves it in the background. */
    public void add(ProgressEntry entry) {
        file.add(entry);
        current.set(current.get().after(entry));
        reload();
    }

    /** Reads the file again, since another copy of the game may have added to it. */
    public void reload() {
        // A LatestTask would interrupt the earlier request, perhaps in the middle of its write.
        int request = ++latestRequest;
        tasks.run(
                file::sync,
                stored -> {
                    if (request == latestRequest) {
                        current.set(stored);
                        loaded.set(true);
                    }
                },
                reported -> {});
    }
}
