package org.fangkuai.ui.window;

import java.time.Instant;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;
import javafx.stage.Window;
import org.fangkuai.io.ErrorLog;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.Popups;

/** Handles uncaught errors. It pauses and saves the game, logs the error, and tells the player in a dialog. */
public final class CrashHandler implements Thread.UncaughtExceptionHandler {
    private final Services services;
    private final Window owner;
    private final ErrorLog log;
    private final Runnable pauseAndSave;

    /** An error can recur at every pulse, so further errors are ignored while one is being reported. */
    private final AtomicBoolean reporting = new AtomicBoolean();

    CrashHandler(Services services, Window owner, ErrorLog log, Runnable pauseAndSave) {
        this.services = services;
        this.owner = owner;
        this.log = log;
        this.pauseAndSave = pauseAndSave;
    }

    /** Any thread may call this. */
    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        if (reporting.compareAndSet(false, true)) {
            Platform.runLater(pauseAndSave);
            services.tasks()
                    .run(
                            () -> log.add(error, thread.getName(), Instant.now()),
                            this::showDialog,
                            reason -> showDialog(false));
        }
    }

    private void showDialog(boolean logged) {
        Message where = Message.of(
                logged ? "mishap.logged" : "mishap.unlogged", log.file().toString());
        Popups.inform(
                owner, services.texts(), "mishap.title", Message.of("mishap.text", where), () -> reporting.set(false));
    }
}
