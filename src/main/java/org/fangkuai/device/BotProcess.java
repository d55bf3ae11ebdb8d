package org.fangkuai.device;

import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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

    @FunctionalInterface
    private interface Reply<T> {
        T get() throws IOException;
    }

    private final Process process;
    private final Lines lines;
    private final Writer out;
    private final Thread atExit = new Thread(this::kill);
    private volatile boolean overdue;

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
            process = new ProcessBuilder(new File(command).isFile() ? List.of(command) : words)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw new BadInputException("program.unstarted", Message.excerpt(words.get(0)));
        }
        Runtime.getRuntime().addShutdownHook(atExit);
        lines = new Lines(process.inputReader(StandardCharsets.UTF_8));
        out = process.outputWriter(StandardCharsets.UTF_8);
    }

    /**
     * Sends messages, and waits for an answer of the given type. After the timeout the program is killed, which ends
     * the wait.
     */
    public <M extends TbpMessage> M ask(List<TbpMessage> messages, Class<M> answer, long millis) {
        return exchange(messages, () -> await(answer), millis);
    }

    public void tell(List<TbpMessage> messages, long millis) {
        exchange(messages, () -> messages, millis);
    }

    private <T> T exchange(List<TbpMessage> messages, Reply<T> reply, long millis) {
        CompletableFuture<Void> watchdog = CompletableFuture.runAsync(
                () -> {
                    overdue = true;
                    kill();
                },
                CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, Runnable::run));
        try {
            for (TbpMessage message : messages) {
                out.write(TbpWriter.write(message) + "\n");
            }
            out.flush();
            return reply.get();
        } catch (IOException e) {
            throw overdue
                    ? new BadInputException("program.hung", millis / 1000.0)
                    : new BadInputException("program.exited");
        } finally {
            watchdog.cancel(false);
        }
    }

    /**
     * Asks the program to quit and closes its input. Shortly afterwards, the program and its child processes are
     * killed.
     */
    @Override
    public void close() {
        List<ProcessHandle> processes = processTree();
        CompletableFuture<Void> exited = CompletableFuture.runAsync(this::sayQuit)
                .thenCompose(said -> process.onExit())
                .thenAccept(ended -> {});
        exited.completeOnTimeout(null, QUIT_MILLIS, TimeUnit.MILLISECONDS).join();
        processes.forEach(ProcessHandle::destroyForcibly);
        try {
            Runtime.getRuntime().removeShutdownHook(atExit);
        } catch (IllegalStateException alreadyExiting) {
            kill();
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
            kill();
        }
    }

    private void kill() {
        processTree().forEach(ProcessHandle::destroyForcibly);
    }

    private List<ProcessHandle> processTree() {
        return Stream.concat(process.descendants(), Stream.of(process.toHandle()))
                .toList();
    }
}
