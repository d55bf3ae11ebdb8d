package org.fangkuai.ui.analysis;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.fangkuai.learn.analysis.Study;
import org.fangkuai.progress.SavedStudy;
import org.fangkuai.progress.StudyFolder;
import org.fangkuai.text.Message;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.LatestTask;
import org.fangkuai.ui.services.Notices;

/** The saved positions. Saving under the name of the one that was opened replaces it, and any other name adds one. */
public final class SavedViewModel {
    private static final int MAX_NAME = 100;

    final StringProperty name = new SimpleStringProperty("");
    final ObjectProperty<List<SavedStudy>> all = new SimpleObjectProperty<>(List.of());

    private final AnalysisViewModel board;
    private final StudyFolder folder;
    private final BackgroundTasks tasks;
    private final LatestTask<List<SavedStudy>> listing;
    private final Notices notices;
    private Optional<SavedStudy> opened = Optional.empty();

    public SavedViewModel(AnalysisViewModel board, StudyFolder folder, BackgroundTasks tasks, Notices notices) {
        this.board = board;
        this.folder = folder;
        this.tasks = tasks;
        this.notices = notices;
        listing = tasks.latest();
        // Another position must not replace the saved one just because its name is still in the field.
        board.openings().subscribe((before, now) -> follow(Optional.empty()));
    }

    /** Reads the folder again, in which another copy of the game may have saved something. */
    void reload() {
        listing.runWithUpdates(
                updates -> folder.list(problem -> updates.execute(() -> notices.post(problem))),
                all::set,
                reason -> notices.post(
                        Message.of("analysis.unreadable", folder.folder().toString(), reason)));
    }

    /** A position without a name gets the given one. */
    void save(String unlessNamed) {
        String chosen = name.get().isBlank() ? unlessNamed : name.get().strip();
        if (chosen.length() > MAX_NAME) {
            notices.postBriefly(Message.of("analysis.unsaved", Message.of("analysis.tooLong", MAX_NAME)));
            return;
        }
        Study study = board.study().getValue();
        Number opening = board.openings().getValue();
        Optional<SavedStudy> replaced = opened.filter(earlier -> earlier.name().equals(chosen));
        tasks.run(
                () -> folder.save(chosen, study, replaced),
                saved -> {
                    if (opening.equals(board.openings().getValue())) {
                        follow(Optional.of(saved));
                    }
                    notices.postBriefly(Message.of("analysis.saved", chosen));
                    reload();
                },
                reason -> notices.post(Message.of("analysis.unsaved", reason)));
    }

    void open(SavedStudy saved) {
        board.open(saved.study());
        follow(Optional.of(saved));
    }

    void delete(SavedStudy saved) {
        tasks.run(
                () -> {
                    folder.delete(saved);
                    return saved;
                },
                gone -> reload(),
                reason -> notices.post(Message.of("analysis.undeleted", reason)));
    }

    private void follow(Optional<SavedStudy> saved) {
        opened = saved;
        name.set(saved.map(SavedStudy::name).orElse(""));
    }
}
