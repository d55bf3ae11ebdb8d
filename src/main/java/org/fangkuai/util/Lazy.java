package org.fangkuai.util;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is created on first use, and therefore on the thread that uses it. */
public final class Lazy<T> implements Supplier<T> {
    private final Supplier<T> maker;
    private @Nullable T value;

    public Lazy(Supplier<T> maker) {
        this.maker = maker;
    }

    @Override
    public T get() {
        if (value == null) {
            value = maker.get();
        }
        return value;
    }
}
