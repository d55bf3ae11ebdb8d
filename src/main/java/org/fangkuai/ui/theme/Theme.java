package org.fangkuai.ui.theme;

import static java.util.Objects.requireNonNull;

import java.net.URL;
import org.fangkuai.text.Names;

/** A set of colours, and a manner of drawing blocks. */
public enum Theme {
    NIGHT,
    DOS;

    public URL stylesheet() {
        return requireNonNull(Theme.class.getResource(Names.of(this) + ".css"));
    }

    /** Flat colours inside an outline, in place of rounded blocks. */
    public boolean isFlat() {
        return this == DOS;
    }
}
