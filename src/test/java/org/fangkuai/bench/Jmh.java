package org.fangkuai.bench;

import java.io.IOException;

/** Runs the JMH benchmarks whose names match the arguments, or all. */
public final class Jmh {
    private Jmh() {}

    public static void main(String[] arguments) throws IOException {
        org.openjdk.jmh.Main.main(arguments);
    }
}
