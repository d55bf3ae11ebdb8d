package org.fangkuai.io;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Where the player's data lives. */
public final class DataFolder {
    private DataFolder() {}

    /** Returns {@code FANGKUAI_HOME} if it is set, and otherwise the system's standard folder for application data. */
    public static Path locate(Map<String, String> environment, String system, Path home) {
        return folderIn(environment, "FANGKUAI_HOME").orElseGet(() -> systemDefault(environment, system, home));
    }

    private static Path systemDefault(Map<String, String> environment, String system, Path home) {
        if (system.startsWith("Windows")) {
            return folderIn(environment, "APPDATA")
                    .orElse(home.resolve("AppData/Roaming"))
                    .resolve("Fangkuai");
        }
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support/Fangkuai");
        }
        return folderIn(environment, "XDG_DATA_HOME")
                .orElse(home.resolve(".local/share"))
                .resolve("fangkuai");
    }

    private static Optional<Path> folderIn(Map<String, String> environment, String variable) {
        return Optional.ofNullable(environment.get(variable))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }
}
