package org.fangkuai.bench.room;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.net.ServerAddress;

/** A server under test, in a process of its own. Its memory is read from Linux's {@code /proc}. */
record ServerProcess(Process process, ServerAddress address) implements AutoCloseable {
    static ServerProcess start(List<String> command) throws IOException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        return new ServerProcess(
                process, ServerAddress.parse(process.inputReader().readLine()));
    }

    /** The command that runs the relay on this server's JVM, with the same options. */
    List<String> relayCommand() {
        List<String> command = new ArrayList<>(List.of(process.info().command().orElseThrow()));
        Stream.of(process.info().arguments().orElseThrow())
                .takeWhile(argument -> !argument.equals("-m"))
                .forEach(command::add);
        String tests = Stream.of(System.getProperty("java.class.path").split(":"))
                .filter(entry -> entry.endsWith("test-classes"))
                .findFirst()
                .orElseThrow();
        command.addAll(
                List.of("--patch-module", "org.fangkuai=" + tests, "-m", "org.fangkuai/" + BareRelay.class.getName()));
        return command;
    }

    Duration processorTime() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    long peakResidentMegabytes() throws IOException {
        String line = Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
                .filter(each -> each.startsWith("VmHWM"))
                .findFirst()
                .orElseThrow();
        return Long.parseLong(line.replaceAll("\\D", "")) / 1024;
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
