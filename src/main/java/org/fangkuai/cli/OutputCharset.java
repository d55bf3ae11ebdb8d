package org.fangkuai.cli;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** Chooses the character set of an output stream: its code page for a Windows console, and UTF-8 for anything else. */
final class OutputCharset {
    private OutputCharset() {}

    /** The stream is {@code stdout} or {@code stderr}, and the properties are the system's. */
    static Charset of(String stream, Properties system) {
        String codePage = system.getProperty("os.name").startsWith("Windows") ? codePage(stream, system) : null;
        return codePage != null && Charset.isSupported(codePage) ? Charset.forName(codePage) : StandardCharsets.UTF_8;
    }

    /**
     * JDK 17 and 18 name an encoding only for a console. Later ones repeat {@code native.encoding} for a pipe or a
     * file, but spell a console's differently: code page 936 is {@code ms936} for a console and {@code GBK} otherwise.
     */
    private static @Nullable String codePage(String stream, Properties system) {
        String name = system.getProperty(stream + ".encoding");
        return name == null || name.equals(system.getProperty("native.encoding"))
                ? system.getProperty("sun." + stream + ".encoding")
                : name;
    }
}
