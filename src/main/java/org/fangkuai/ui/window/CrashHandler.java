package org.fangkuai.ui.window;

import java.time.Instant;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;
import javafx.stage.Window;
import org.fangkuai.io.ErrorLog;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.Popups;

/** Deals with errors that nothing has caught: it pauses and keeps the game, logs the error, and says so in a dialog. */
public final class CrashHandler implements Thread.UncaughtExceptionHandler {
    private final Services services;
    private final Window owner;
    private final ErrorLog log;
    private final Runnable keepGame;

    /** An error can come again at every pulse, so others are passed over while one is being told. */
    private final AtomicBoolean telling = new AtomicBoolean();

    CrashHandler(Services services, Window owner, ErrorLog log, Runnable keepGame) {
        this.services = services;
        this.owner = owner;
        this.log = log;
        this.keepGame = keepGame;
    }

    /** Any thread may call this. */
    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        if (telling.compareAndSet(false, true)) {
            Platform.runLater(keepGame);
            services.tasks()
                    .run(() -> log.add(error, thread.getName(), Instant.now()), this::tell, reason -> tell(false));
        }
    }

    private void tell(boolean logged) {
        Message where = Message.of(
                logged ? "mishap.logged" : "mishap.unlogged", log.file().toString());
        Popups.inform(
                owner, services.texts(), "mishap.title", Message.of("mishap.text", where), () -> telling.set(false));
    }
}
