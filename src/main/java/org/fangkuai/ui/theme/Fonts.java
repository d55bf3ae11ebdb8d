package org.fangkuai.ui.theme;

import java.util.Optional;

/** The fonts to be had. Latin text uses the bundled Roboto; Chinese needs a font of the system's. */
public interface Fonts {
    /** Whether any font has Chinese. */
    boolean hasChinese();

    /** A family made for Simplified Chinese. Without one, JavaFX falls back on any font with the characters. */
    Optional<String> chineseFamily();

    static Fonts load() {
        return new SystemFonts();
    }
}
