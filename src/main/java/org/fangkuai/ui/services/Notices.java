package org.fangkuai.ui.services;

import javafx.animation.PauseTransition;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.util.Duration;
import org.fangkuai.text.Message;

/** Messages that stay under the screen until the player dismisses them. They never interrupt a game. */
public final class Notices {
    private static final Duration BRIEF_NOTICE_TIME = Duration.seconds(4);

    private final ObservableList<Message> open = FXCollections.observableArrayList();
    private final ObservableList<Message> readOnlyOpen = FXCollections.unmodifiableObservableList(open);

    public ObservableList<Message> open() {
        return readOnlyOpen;
    }

    public void post(Message notice) {
        if (!open.contains(notice)) {
            open.add(notice);
        }
    }

    /** Posts a notice that disappears by itself after a few seconds, such as a confirmation. */
    public void postBriefly(Message notice) {
        post(notice);
        PauseTransition timer = new PauseTransition(BRIEF_NOTICE_TIME);
        timer.setOnFinished(event -> withdraw(notice));
        timer.play();
    }

    public void withdraw(Message notice) {
        open.remove(notice);
    }
}
