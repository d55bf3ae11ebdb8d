package org.fangkuai.cli;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Handles the signals that end the program. A shutdown hook would be too late for the window, because the hook of
 * JavaFX runs at the same time and stops {@code Platform.runLater} from working.
 */
final class Signals {
    /** The exit statuses that a shell expects: 128 plus the signal's number. */
    private static final Map<String, Integer> STATUSES = Map.of("HUP", 129, "INT", 130, "TERM", 143);

    private Signals() {}

    /** Does some work once at Ctrl+C, SIGTERM or the loss of the terminal, and then exits. */
    static void beforeExit(Runnable work) {
        AtomicBoolean received = new AtomicBoolean();
        STATUSES.forEach((name, status) -> handle(name, (proxy, method, arguments) -> {
            if (received.compareAndSet(false, true)) {
                try {
                    work.run();
                } finally {
                    System.exit(status);
                }
            }
            return null;
        }));
    }

    /** This uses reflection, because the compiler's warning about {@code sun.misc.Signal} cannot be suppressed. */
    private static void handle(String name, InvocationHandler action) {
        try {
            Class<?> signal = Class.forName("sun.misc.Signal");
            Class<?> handler = Class.forName("sun.misc.SignalHandler");
            signal.getMethod("handle", signal, handler)
                    .invoke(
                            null,
                            signal.getConstructor(String.class).newInstance(name),
                            Proxy.newProxyInstance(Signals.class.getClassLoader(), new Class<?>[] {handler}, action));
        } catch (ReflectiveOperationException unsupported) {
            // Windows has no SIGHUP.
        }
    }
}
