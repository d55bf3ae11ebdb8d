package org.fangkuai.ui.kit;

import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.fangkuai.text.Message;

/** Messages that stay under the screen until the player dismisses them. They never interrupt a game. */
public final class Notices {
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

    public void withdraw(Message notice) {
        open.remove(notice);
    }
}
