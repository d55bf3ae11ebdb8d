package org.fangkuai.ui.window;

import java.util.List;
import javafx.stage.Stage;
import org.fangkuai.history.UnsavedGames;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.Popups;
import org.fangkuai.ui.services.FilePicker;

/** Closes the window once every game is saved. If one cannot be, the player decides what becomes of it. It asks before it ends a round or a room. */
final class CloseGuard {
    private final Stage stage;
    private final Services services;
    private final Runnable pauseAndSave;
    private final OnlineScreen online;

    /** Whether a request is being dealt with, so that another does not open a second dialog. */
    private boolean busy;

    CloseGuard(Stage stage, Services services, Runnable pauseAndSave, OnlineScreen online) {
        this.stage = stage;
        this.services = services;
        this.pauseAndSave = pauseAndSave;
        this.online = online;
    }

    void requestClose() {
        if (!busy) {
            busy = true;
            pauseAndSave.run();
            online.questionBeforeClosing().ifPresentOrElse(this::askToLeave, this::saveAndClose);
        }
    }

    private void askToLeave(Message question) {
        stage.setIconified(false);
        Popups.choose(
                stage,
                services.texts(),
                "online.leave.name",
                question,
                List.of(new Popups.Choice("agree", "online.leave.name", this::saveAndClose)),
                () -> busy = false);
    }

    private void saveAndClose() {
        online.close();
        services.repository().saveAll(stage::close, unsaved -> ask(unsaved, Message.NONE));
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
