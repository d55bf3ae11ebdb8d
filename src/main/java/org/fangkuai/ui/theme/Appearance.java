package org.fangkuai.ui.theme;

import static java.util.Objects.requireNonNull;

import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A theme as it is to be shown: its style sheets for a scene, and its colours for a painter. */
public record Appearance(Theme theme, List<String> stylesheets, Palette palette) {
    private static final URL CONTROLS = requireNonNull(Appearance.class.getResource("controls.css"));
    private static final URL SCREENS = requireNonNull(Appearance.class.getResource("screens.css"));

    /** A font family, if given, stands in for the theme's own. */
    public static Appearance of(Theme theme, Optional<String> fontFamily) {
        List<URL> colours = List.of(theme.stylesheet());
        Stream<String> files =
                Stream.concat(Stream.of(CONTROLS, SCREENS), colours.stream()).map(URL::toExternalForm);
        return new Appearance(
                theme,
                Stream.concat(files, fontFamily.map(Appearance::fontSheet).stream())
                        .toList(),
                Palette.read(colours));
    }

    /** A sheet reaches popups and dialogs too, which a style on the root would not. */
    private static String fontSheet(String family) {
        String css = ".root, .tooltip { -fx-font-family: \"" + family + "\"; }";
        return "data:text/css;base64," + Base64.getEncoder().encodeToString(css.getBytes(StandardCharsets.UTF_8));
    }
}
