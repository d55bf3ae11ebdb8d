package org.fangkuai.ui.services;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.stage.Window;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Texts;

/** Asks the player for a file. */
public interface FilePicker {
    /** The dialog's title, and the name and extensions of the file type. */
    record Request(String title, String kind, List<String> extensions) {
        public static Request of(Texts texts, String titleKey, String kindKey, List<String> extensions) {
            return new Request(texts.say(Message.of(titleKey)), texts.say(Message.of(kindKey)), extensions);
        }
    }

    Optional<Path> open(Window owner, Request request);

    List<Path> openMany(Window owner, Request request);

    Optional<Path> save(Window owner, Request request, String suggestedName);
}
