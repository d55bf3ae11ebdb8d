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

    /** Lets Roboto draw Chinese, such as a friend's name. That takes 40 MB on Linux, so it waits until it is needed. */
    void prepareChinese();

    /** Must be called before a text that may have Chinese in it is shown. */
    default void prepareFor(String text) {
        if (text.chars().anyMatch(Character::isIdeographic)) {
            prepareChinese();
        }
    }

    static Fonts load() {
        return new SystemFonts();
    }
}
