package org.fangkuai.ui.scenery;

import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import org.fangkuai.settings.Look;
import org.fangkuai.settings.LookSettings;
import org.fangkuai.ui.paint.Surface;
import org.fangkuai.ui.services.SettingsViewModel;
import org.fangkuai.ui.theme.Appearance;

/**
 * Everything that the Canvas behind the board shows.
 *
 * @param dimming the opacity of the background colour that is painted over a photo, from 0 to 1
 */
public record Backdrop(Appearance appearance, Optional<Wallpaper.Photo> photo, double dimming) {
    public static ObservableValue<Backdrop> following(
            ObservableValue<Appearance> appearance, Wallpaper wallpaper, SettingsViewModel settings) {
        return Bindings.createObjectBinding(
                () -> new Backdrop(
                        appearance.getValue(),
                        wallpaper.photo().getValue(),
                        settings.get(LookSettings.DIMMING) / 100.0),
                appearance,
                wallpaper.photo(),
                settings.current());
    }

    public static void paint(Canvas canvas, Surface surface, Backdrop backdrop) {
        Sketch sketch =
                new Sketch(surface.clear(canvas), backdrop.appearance.palette(), surface.width(), surface.height());
        Look look = backdrop.appearance.look();
        if (backdrop.photo.isPresent()) {
            cover(sketch, backdrop.photo.get());
            sketch.fill("ground", backdrop.dimming).fillRect(0, 0, sketch.width(), sketch.height());
        } else if (!look.highContrast()) {
            switch (look.theme()) {
                case NIGHT -> new Landscape(sketch).paintByNight();
                case DAY -> new Landscape(sketch).paintByDay();
                case CARNIVAL -> new Fairground(sketch).paint();
                case CONSOLE -> new PixelCity(sketch).paint();
                case DOS -> {}
            }
        }
    }

    /** Scales the photo to cover the Canvas, and crops the rest. */
    private static void cover(Sketch sketch, Wallpaper.Photo photo) {
        Image image = photo.image();
        boolean sideways = photo.quarterTurns() % 2 == 1;
        double scale = Math.max(
                sketch.width() / (sideways ? image.getHeight() : image.getWidth()),
                sketch.height() / (sideways ? image.getWidth() : image.getHeight()));
        double width = image.getWidth() * scale;
        double height = image.getHeight() * scale;
        GraphicsContext graphics = sketch.graphics();
        graphics.save();
        graphics.translate(sketch.width() / 2, sketch.height() / 2);
        graphics.rotate(90.0 * photo.quarterTurns());
        graphics.drawImage(image, -width / 2, -height / 2, width, height);
        graphics.restore();
    }
}
