package org.fangkuai.cli;

/** Work that is done before Ctrl+C, SIGTERM or the end of the user's session stops the program. */
final class ShutdownHook {
    private final Thread thread;

    private ShutdownHook(Thread thread) {
        this.thread = thread;
    }

    static ShutdownHook add(Runnable work) {
        Thread thread = new Thread(work, "shutdown");
        Runtime.getRuntime().addShutdownHook(thread);
        return new ShutdownHook(thread);
    }

    void remove() {
        try {
            Runtime.getRuntime().removeShutdownHook(thread);
        } catch (IllegalStateException alreadyRunning) {
            // The program is stopping, and the work runs to its end.
        }
    }
}
