package org.fangkuai.ui.kit;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.stage.Window;

/** Asks the player for a file. */
public interface FilePicker {
    /** What is asked for: the dialog's title, and the name and extensions of the kind of file. */
    record Request(String title, String kind, List<String> extensions) {}

    Optional<Path> open(Window owner, Request request);

    Optional<Path> save(Window owner, Request request, String suggestedName);
}
