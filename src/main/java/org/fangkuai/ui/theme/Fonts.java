package org.fangkuai.ui.theme;

import java.util.Optional;

/** The available fonts. Latin text uses the bundled Roboto, and Chinese needs a font installed on the system. */
public interface Fonts {
    /** Whether any installed font has Chinese characters. */
    boolean hasChinese();

    /**
     * An installed font family made for Simplified Chinese. Without one, JavaFX falls back on any font with the
     * characters.
     */
    Optional<String> chineseFamily();

    static Fonts load() {
        return new SystemFonts();
    }
}
