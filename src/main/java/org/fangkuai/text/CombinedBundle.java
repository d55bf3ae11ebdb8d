package org.fangkuai.text;

import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/** The texts of one language. They are kept in several files, so that each has one subject. */
final class CombinedBundle extends ResourceBundle {
    private static final List<String> FILES = List.of(
            "messages",
            "board",
            "game",
            "modes",
            "records",
            "learn",
            "lessons",
            "puzzles",
            "analysis",
            "room",
            "online");

    private final Locale locale;

    CombinedBundle(Locale locale) {
        this.locale = locale;
    }

    @Override
    public Locale getLocale() {
        return locale;
    }

    @Override
    public Enumeration<String> getKeys() {
        return Collections.enumeration(
                FILES.stream().flatMap(file -> part(file).keySet().stream()).toList());
    }

    @Override
    protected @Nullable Object handleGetObject(String key) {
        for (String file : FILES) {
            ResourceBundle part = part(file);
            if (part.containsKey(key)) {
                return part.getObject(key);
            }
        }
        return null;
    }

    private ResourceBundle part(String file) {
        return ResourceBundle.getBundle("org.fangkuai.text." + file, locale);
    }
}
