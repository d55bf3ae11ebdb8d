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

/** A look as it is to be shown: its style sheets for a scene, and its colours for a painter. */
public record Appearance(Look look, List<String> stylesheets, Palette palette) {
    /** A font family, if given, stands in for the theme's own. */
    public static Appearance of(Look look, Optional<String> fontFamily) {
        List<String> names = new ArrayList<>(List.of(Names.of(look.theme())));
        if (look.highContrast()) {
            names.add(look.theme() == Theme.DAY ? "contrast-light" : "contrast-dark");
        }
        if (look.colourBlind()) {
            names.add("colour-blind");
        }
        Stream<String> files = Stream.concat(Stream.of("controls", "screens", "records", "coach"), names.stream())
                .map(name -> sheet(name).toExternalForm());
        return new Appearance(
                look,
                Stream.concat(files, fontFamily.map(Appearance::fontSheet).stream())
                        .toList(),
                Palette.read(names.stream().map(Appearance::sheet).toList()));
    }

    private static URL sheet(String name) {
        return requireNonNull(Appearance.class.getResource(name + ".css"), name);
    }

    /** A sheet reaches popups and dialogs too, which a style on the root would not. */
    private static String fontSheet(String family) {
        String css = ".root, .tooltip { -fx-font-family: \"" + family + "\"; }";
        return "data:text/css;base64," + Base64.getEncoder().encodeToString(css.getBytes(StandardCharsets.UTF_8));
    }
}
