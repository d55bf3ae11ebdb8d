package org.fangkuai.ui.theme;

import static java.util.Objects.requireNonNull;

import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.settings.Look;
import org.fangkuai.settings.Theme;
import org.fangkuai.text.Names;

/** Everything needed to show a {@link Look}: the style sheets for a scene, and the colours for the painters. */
public record Appearance(Look look, List<String> stylesheets, Palette palette) {
    /** If a font family is given, it replaces the theme's font. */
    public static Appearance of(Look look, Optional<String> fontFamily) {
        List<String> names = new ArrayList<>(List.of(Names.of(look.theme())));
        if (look.highContrast()) {
            names.add(look.theme() == Theme.DAY ? "contrast-light" : "contrast-dark");
        }
        if (look.colourBlind()) {
            names.add("colour-blind");
        }
        Stream<String> files = Stream.concat(
                        Stream.of(
                                "controls", "screens", "modes", "board", "game", "records", "coach", "learn", "online"),
                        names.stream())
                .map(name -> stylesheetUrl(name).toExternalForm());
        return new Appearance(
                look,
                Stream.concat(files, fontFamily.map(Appearance::fontStylesheet).stream())
                        .toList(),
                Palette.read(names.stream().map(Appearance::stylesheetUrl).toList()));
    }

    private static URL stylesheetUrl(String name) {
        return requireNonNull(Appearance.class.getResource(name + ".css"), name);
    }

    /** Sets the font with a style sheet, because a style on the root would not reach popups and dialogs. */
    private static String fontStylesheet(String family) {
        String css = ".root, .tooltip { -fx-font-family: \"" + family + "\"; }";
        return "data:text/css;base64," + Base64.getEncoder().encodeToString(css.getBytes(StandardCharsets.UTF_8));
    }
}
