package org.fangkuai.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;

/**
 * Points SQLite and LWJGL at the native libraries that the linked image carries beside the JVM's own. JavaFX looks there
 * by itself. Outside the image, all three copy their libraries out of their jars.
 */
final class NativeLibraries {
    /** SQLite's driver lists its temporary folder even when it copies nothing, and complains if that is missing. */
    private static final List<String> FOLDER_PROPERTIES =
            List.of("org.sqlite.lib.path", "org.sqlite.tmpdir", "org.lwjgl.librarypath");

    private NativeLibraries() {}

    /** Adds to the given system properties. Any that the player has set are left unchanged. */
    static void locate(Properties system) {
        Path folder = Path.of(
                system.getProperty("java.home"), system.getProperty("os.name").startsWith("Windows") ? "bin" : "lib");
        if (Files.exists(folder.resolve(System.mapLibraryName("sqlitejdbc")))) {
            for (String property : FOLDER_PROPERTIES) {
                system.putIfAbsent(property, folder.toString());
            }
        }
    }
}
