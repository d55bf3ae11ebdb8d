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
import org.fangkuai.ui.kit.Context;

/** The player's own background picture, loaded in the background whenever its setting changes. */
public final class Wallpaper {
    /** A picture, and the clockwise quarter turns that stand it upright. */
    public record Photo(Image image, int quarterTurns) {}

    private final Context context;
    private final ObjectProperty<Optional<Photo>> photo = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Message>> problem = new SimpleObjectProperty<>(Optional.empty());

    public Wallpaper(Context context) {
        this.context = context;
        problem.subscribe((before, now) -> {
            before.ifPresent(context.notices()::withdraw);
            now.ifPresent(context.notices()::post);
        });
        context.settings().property(LookSettings.BACKGROUND).subscribe(this::load);
    }

    /** Why the chosen picture is not shown. */
    public ObservableValue<Optional<Message>> problem() {
        return problem;
    }

    /** Choosing the same file again reads it again. */
    public void choose(Path file) {
        if (isChosen(file.toString())) {
            load(file.toString());
        }
        context.settings().set(LookSettings.BACKGROUND, file.toString());
    }

    ObservableValue<Optional<Photo>> photo() {
        return photo;
    }

    private void load(String file) {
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
            context.tasks()
                    .run(
                            () -> decode(PictureFile.read(Path.of(file)), longestEdge),
                            loaded -> photo.set(isChosen(file) ? Optional.of(loaded) : photo.get()),
                            reason -> problem.set(
                                    isChosen(file)
                                            ? Optional.of(Message.of("notice.background", file, reason))
                                            : problem.get()));
        }
    }

    private boolean isChosen(String file) {
        return file.equals(context.settings().get(LookSettings.BACKGROUND));
    }

    /** No more pixels are kept than a screen can show. */
    private static Photo decode(PictureFile file, double longestEdge) {
        Image image = new Image(
                file.open(), Math.min(file.width(), longestEdge), Math.min(file.height(), longestEdge), true, true);
        if (image.isError()) {
            throw new BadInputException("error.picture.broken");
        }
        return new Photo(image, file.quarterTurns());
    }
}
