package org.fangkuai.ui.theme;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.text.Font;

/** Loads a bundled font. JavaFX copies a resource to the temporary folder, so the linked image has each as a file too. */
final class FontFiles {
    private FontFiles() {}

    static Font load(URL resource) {
        String address = resource.toExternalForm();
        Path file = Path.of(System.getProperty("java.home"), "fonts", address.substring(address.lastIndexOf('/') + 1));
        // JavaFX does not decode a file's URL, so the path must not be encoded.
        Font unpacked = Files.exists(file) ? Font.loadFont("file:" + file, 0) : null;
        return unpacked != null ? unpacked : copyOf(resource);
    }

    private static Font copyOf(URL resource) {
        try (InputStream in = resource.openStream()) {
            return Font.loadFont(in, 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
