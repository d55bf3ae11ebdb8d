package org.fangkuai.ui.services;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The system's own file dialogs. */
public final class SystemFilePicker implements FilePicker {
    private File folder = new File(System.getProperty("user.home"));

    @Override
    public Optional<Path> open(Window owner, Request request) {
        return chosen(chooser(request).showOpenDialog(owner));
    }

    @Override
    public List<Path> openMany(Window owner, Request request) {
        List<File> files = Objects.requireNonNullElse(chooser(request).showOpenMultipleDialog(owner), List.of());
        return files.stream().flatMap(file -> chosen(file).stream()).toList();
    }

    @Override
    public Optional<Path> save(Window owner, Request request, String suggestedName) {
        FileChooser chooser = chooser(request);
        chooser.setInitialFileName(suggestedName);
        return chosen(chooser.showSaveDialog(owner));
    }

    private FileChooser chooser(Request request) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(request.title());
        chooser.setInitialDirectory(folder.isDirectory() ? folder : null);
        // GTK's filters are case-sensitive, and cameras write .JPG.
        List<String> patterns = request.extensions().stream()
                .flatMap(extension -> Stream.of("*." + extension, "*." + extension.toUpperCase(Locale.ROOT)))
                .toList();
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(request.kind(), patterns));
        return chooser;
    }

    private Optional<Path> chosen(@Nullable File file) {
        Optional<File> answer = Optional.ofNullable(file);
        folder = answer.map(File::getParentFile).orElse(folder);
        return answer.map(File::toPath);
    }
}
