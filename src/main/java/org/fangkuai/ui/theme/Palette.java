package org.fangkuai.ui.theme;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.css.CssParser;
import javafx.css.Declaration;
import javafx.css.Stylesheet;
import javafx.scene.paint.Color;
import org.fangkuai.board.Piece;
import org.fangkuai.text.Names;
import org.jspecify.annotations.Nullable;

/** The colours that style sheets name on {@code .root}, so that a Canvas and the controls share one definition. */
public record Palette(Map<String, Color> colours) {
    public Palette {
        colours = Map.copyOf(colours);
    }

    /** Reads the colours from the first rule of each style sheet. A later style sheet overrides an earlier one. */
    public static Palette read(List<URL> stylesheets) {
        Map<String, Color> colours = new HashMap<>();
        for (URL stylesheet : stylesheets) {
            for (Declaration declaration : parse(stylesheet).getRules().get(0).getDeclarations()) {
                if (declaration.getParsedValue().getValue() instanceof Color colour) {
                    colours.put(declaration.getProperty().substring("-".length()), colour);
                }
            }
        }
        return new Palette(colours);
    }

    public Color get(String name) {
        return requireNonNull(colours.get(name), name);
    }

    /** Returns the colour of a piece, or the garbage colour if the piece is null. */
    public Color of(@Nullable Piece piece) {
        return get(nameOf(piece));
    }

    public static String nameOf(@Nullable Piece piece) {
        return piece == null ? "garbage" : "piece-" + Names.of(piece);
    }

    private static Stylesheet parse(URL stylesheet) {
        try {
            return new CssParser().parse(stylesheet);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
