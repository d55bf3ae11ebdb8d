package org.fangkuai.ui.services;

import javafx.animation.PauseTransition;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.util.Duration;
import org.fangkuai.text.Message;

/** Messages that stay under the screen until the player dismisses them. They never interrupt a game. */
public final class Notices {
    private static final Duration MENTIONED = Duration.seconds(4);

    private final ObservableList<Message> open = FXCollections.observableArrayList();
    private final ObservableList<Message> view = FXCollections.unmodifiableObservableList(open);

    public ObservableList<Message> open() {
        return view;
    }

    public void post(Message notice) {
        if (!open.contains(notice)) {
            open.add(notice);
        }
    }

    /** Good news goes away by itself. */
    public void mention(Message notice) {
        post(notice);
        PauseTransition shown = new PauseTransition(MENTIONED);
        shown.setOnFinished(event -> withdraw(notice));
        shown.play();
    }

    public void withdraw(Message notice) {
        open.remove(notice);
    }
}
