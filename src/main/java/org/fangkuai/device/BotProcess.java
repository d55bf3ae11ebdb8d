package org.fangkuai.device;

import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import org.fangkuai.exchange.tbp.TbpMessage;
import org.fangkuai.exchange.tbp.TbpReader;
import org.fangkuai.exchange.tbp.TbpWriter;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Lines;
import org.fangkuai.text.Message;

/**
 * An external program that speaks the Tetris Bot Protocol. If it hangs, exits or floods its output, a
 * {@link BadInputException} says so. Any thread may close it, and it never outlives the game.
 */
public final class BotProcess implements AutoCloseable {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");
    private static final int MAX_IGNORED_LINES = 1000;
    private static final long QUIT_MILLIS = 300;

    /** How long the last output of a program that has exited may take to arrive. */
    private static final long LAST_OUTPUT_MILLIS = 500;

    @FunctionalInterface
    private interface Reply<T> {
        T get() throws IOException;
    }

    private final ProcessTree processes;
    private final Process process;
    private final Lines lines;
    private final Writer out;
    private final Thread atExit;

    /** Completes once the program has exited and its last output has had time to arrive. */
    private final CompletableFuture<Void> exited;

    /** Reads and writes can block for ever, so they run here while the caller waits with a timeout. */
    private final ExecutorService pipes = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "outside bot");
        thread.setDaemon(true);
        return thread;
    });

    private volatile CompletableFuture<?> pending = CompletableFuture.completedFuture(null);

    /** Starts the command without a shell. Quotes keep an argument with spaces together. */
    public BotProcess(String command) {
        List<String> words = WORD.matcher(command)
                .results()
                .map(word -> Objects.requireNonNullElse(
                        word.group(1), Objects.requireNonNullElse(word.group(2), word.group())))
                .toList();
        if (words.isEmpty()) {
            throw new BadInputException("program.none");
        }
        try {
            processes = new ProcessTree(new ProcessBuilder(new File(command).isFile() ? List.of(command) : words)
                    .redirectError(ProcessBuilder.Redirect.DISCARD));
        } catch (IOException e) {
            throw new BadInputException("program.unstarted", Message.excerpt(words.get(0)));
        }
        process = processes.root();
        atExit = new Thread(processes::kill);
        Runtime.getRuntime().addShutdownHook(atExit);
        // A child that inherited the pipes keeps them open, so an exit does not always end a read.
        exited = process.onExit()
                .thenRunAsync(
                        () -> pending.completeExceptionally(new EOFException()),
                        CompletableFuture.delayedExecutor(LAST_OUTPUT_MILLIS, TimeUnit.MILLISECONDS));
        lines = new Lines(process.inputReader(StandardCharsets.UTF_8));
        out = process.outputWriter(StandardCharsets.UTF_8);
    }

    /**
     * Sends messages, and waits for an answer of the given type. After the timeout the program is killed.
     */
    public <M extends TbpMessage> M ask(List<TbpMessage> messages, Class<M> answer, long millis) {
        return exchange(messages, () -> await(answer), millis);
    }

    /** Notes which processes the program has started so far, so that they can be ended even if it exits first. */
    public void rememberChildren() {
        processes.remember();
    }

    public void tell(List<TbpMessage> messages, long millis) {
        exchange(messages, () -> messages, millis);
    }

    private <T> T exchange(List<TbpMessage> messages, Reply<T> reply, long millis) {
        CompletableFuture<T> outcome = new CompletableFuture<>();
        pending = outcome;
        pipes.execute(() -> {
            try {
                for (TbpMessage message : messages) {
                    out.write(TbpWriter.write(message) + "\n");
                }
                out.flush();
                outcome.complete(reply.get());
            } catch (IOException | RuntimeException error) {
                outcome.completeExceptionally(error);
            }
        });
        try {
            return outcome.orTimeout(exited.isDone() ? LAST_OUTPUT_MILLIS : millis, TimeUnit.MILLISECONDS)
                    .join();
        } catch (CompletionException failure) {
            boolean hung = failure.getCause() instanceof TimeoutException && process.isAlive();
            processes.kill();
            if (failure.getCause() instanceof RuntimeException error) {
                throw error;
            }
            throw hung
                    ? new BadInputException("program.hung", millis / 1000.0)
                    : new BadInputException("program.exited");
        }
    }

    /** Asks the program to quit and closes its input. Shortly afterwards, it is killed with all that it has started. */
    @Override
    public void close() {
        processes.remember();
        CompletableFuture.runAsync(this::sayQuit, pipes)
                .thenCompose(said -> process.onExit())
                .completeOnTimeout(process, QUIT_MILLIS, TimeUnit.MILLISECONDS)
                .join();
        processes.kill();
        try {
            Runtime.getRuntime().removeShutdownHook(atExit);
        } catch (IllegalStateException alreadyExiting) {
            // The hook is running, and does the same.
        }
    }

    private <M extends TbpMessage> M await(Class<M> answer) throws IOException {
        for (int ignored = 0; ignored < MAX_IGNORED_LINES; ignored++) {
            TbpMessage message = read();
            if (answer.isInstance(message)) {
                return answer.cast(message);
            }
            if (message instanceof TbpMessage.Refusal refusal) {
                throw new BadInputException("program.refused", refusal.reason());
            }
        }
        throw new BadInputException("program.flooded");
    }

    private TbpMessage read() throws IOException {
        try {
            String line = lines.next().orElseThrow(EOFException::new);
            return line.isBlank() ? new TbpMessage.Unknown() : TbpReader.read(line);
        } catch (BadInputException error) {
            throw new BadInputException("program.garbled", error.reason());
        }
    }

    private void sayQuit() {
        try (out) {
            out.write(TbpWriter.write(new TbpMessage.Quit()) + "\n");
        } catch (IOException gone) {
            processes.kill();
        }
    }
}
