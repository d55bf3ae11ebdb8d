package org.fangkuai.ui.window;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import javafx.stage.Stage;
import org.fangkuai.history.ImportedFile;
import org.fangkuai.history.ReplayFiles;
import org.fangkuai.io.AtomicFiles;
import org.fangkuai.io.IoErrors;
import org.fangkuai.replay.Replay;
import org.fangkuai.text.Message;
import org.fangkuai.ui.services.FilePicker;

/** The file dialogs for opening replays and saving copies of them. */
record ReplayDialogs(Stage stage, Services services) {
    List<Path> open() {
        return services.platform().files().openMany(stage, request("action.openReplay", ReplayFiles.EXTENSIONS));
    }

    void saveAs(List<Replay> games) {
        save(ReplayFiles.nameOf(games.get(0)), file -> () -> ReplayFiles.write(file, games));
    }

    void saveAs(ImportedFile file) {
        save(file.name(), target -> () -> {
            AtomicFiles.replace(target, file.content());
            return target;
        });
    }

    private void save(String name, Function<Path, IoErrors.Work<Path>> writing) {
        String extension = name.substring(name.lastIndexOf('.') + 1);
        services.platform()
                .files()
                .save(stage, request("replay.saveAs", List.of(extension)), name)
                .ifPresent(file -> services.tasks()
                        .run(
                                writing.apply(file),
                                saved -> services.notices().post(Message.of("notice.saved", saved.toString())),
                                reason -> services.notices().post(Message.of("notice.unsaved", reason))));
    }

    private FilePicker.Request request(String titleKey, List<String> extensions) {
        return FilePicker.Request.of(services.texts(), titleKey, "file.replays", extensions);
    }
}
