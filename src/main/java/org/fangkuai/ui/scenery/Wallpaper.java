package org.fangkuai.ui.scenery;

import java.nio.file.Path;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.image.Image;
import javafx.stage.Screen;
import org.fangkuai.io.PictureFile;
import org.fangkuai.settings.LookSettings;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.LatestTask;
import org.fangkuai.ui.services.Notices;
import org.fangkuai.ui.services.SettingsViewModel;

/** The player's own background picture, loaded in the background whenever its setting changes. */
public final class Wallpaper {
    /** A picture, and the clockwise quarter turns that stand it upright. */
    public record Photo(Image image, int quarterTurns) {}

    private final SettingsViewModel settings;
    private final LatestTask<Photo> loading;
    private final ObjectProperty<Optional<Photo>> photo = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Message>> problem = new SimpleObjectProperty<>(Optional.empty());

    public Wallpaper(SettingsViewModel settings, BackgroundTasks tasks, Notices notices) {
        this.settings = settings;
        loading = tasks.latest();
        problem.subscribe((before, now) -> {
            before.ifPresent(notices::withdraw);
            now.ifPresent(notices::post);
        });
        settings.property(LookSettings.BACKGROUND).subscribe(this::load);
    }

    /** Why the chosen picture is not shown. */
    public ObservableValue<Optional<Message>> problem() {
        return problem;
    }

    /** Sets the picture file. Choosing the same file again reloads it. */
    public void choose(Path file) {
        if (file.toString().equals(settings.get(LookSettings.BACKGROUND))) {
            load(file.toString());
        }
        settings.set(LookSettings.BACKGROUND, file.toString());
    }

    ObservableValue<Optional<Photo>> photo() {
        return photo;
    }

    private void load(String file) {
        loading.cancel();
        problem.set(Optional.empty());
        photo.set(Optional.empty());
        if (!file.isEmpty()) {
            double longestEdge = Screen.getScreens().stream()
                    .mapToDouble(screen -> Math.max(
                                    screen.getBounds().getWidth(),
                                    screen.getBounds().getHeight())
                            * screen.getOutputScaleX())
                    .max()
                    .orElseThrow();
            loading.run(
                    () -> decode(PictureFile.read(Path.of(file)), longestEdge),
                    loaded -> photo.set(Optional.of(loaded)),
                    reason -> problem.set(Optional.of(Message.of("notice.background", file, reason))));
        }
    }

    /** Decodes the picture, scaled down to at most the size that a screen can show. */
    private static Photo decode(PictureFile file, double longestEdge) {
        Image image = new Image(
                file.open(), Math.min(file.width(), longestEdge), Math.min(file.height(), longestEdge), true, true);
        if (image.isError()) {
            throw new BadInputException("error.picture.broken");
        }
        return new Photo(image, file.quarterTurns());
    }
}
