package org.fangkuai.ui.window;

import java.util.List;
import javafx.stage.Stage;
import org.fangkuai.history.UnsavedGames;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.Popups;
import org.fangkuai.ui.services.FilePicker;

/** Closes the window once every game is saved. If one cannot be, the player decides what becomes of it. */
final class CloseGuard {
    private final Stage stage;
    private final Services services;
    private final Runnable pauseAndSave;

    /** Whether a request is being dealt with, so that another does not open a second dialog. */
    private boolean busy;

    CloseGuard(Stage stage, Services services, Runnable pauseAndSave) {
        this.stage = stage;
        this.services = services;
        this.pauseAndSave = pauseAndSave;
    }

    void requestClose() {
        if (!busy) {
            busy = true;
            pauseAndSave.run();
            services.repository().saveAll(stage::close, unsaved -> ask(unsaved, Message.NONE));
        }
    }

    private void ask(UnsavedGames unsaved, Message lastTry) {
        // A window can be closed from the task bar while it is minimised, which would hide the question.
        stage.setIconified(false);
        Popups.choose(
                stage,
                services.texts(),
                "unsaved.title",
                Message.of("unsaved.question", unsaved.games().size(), unsaved.reason(), lastTry),
                List.of(
                        new Popups.Choice("saveElsewhere", "unsaved.saveElsewhere", () -> saveElsewhere(unsaved)),
                        new Popups.Choice("discard", "unsaved.discard", stage::close)),
                () -> busy = false);
    }

    private void saveElsewhere(UnsavedGames unsaved) {
        FilePicker.Request request = FilePicker.Request.of(
                services.texts(), "unsaved.saveElsewhere", "file.replays", List.of(ReplayFormat.EXTENSION));
        services.platform()
                .files()
                .save(stage, request, unsaved.firstName())
                .ifPresentOrElse(
                        file -> services.tasks()
                                .run(
                                        () -> unsaved.writeTo(file),
                                        saved -> stage.close(),
                                        reason -> ask(unsaved, Message.of("unsaved.failed", file.toString(), reason))),
                        () -> ask(unsaved, Message.NONE));
    }
}
