package org.fangkuai.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.fangkuai.exchange.Results;
import org.fangkuai.exchange.ScenarioReader;
import org.fangkuai.storage.FileFaults;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.text.TextInput;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Plays scenarios, one a line, through the engine. */
@Command(name = "simulate")
final class SimulateCommand implements Callable<Integer> {
    private static final String STANDARD_INPUT = "-";

    private final Console console;

    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "cli.scenarioFile")
    private String file = STANDARD_INPUT;

    SimulateCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        try (Reader reader = TextInput.open(open())) {
            return playAll(new Lines(reader));
        } catch (IOException e) {
            return console.refuse(Message.of("error.in", source(), FileFaults.reason(e)));
        } catch (InvalidPathException e) {
            return console.refuse(Message.of("error.in", source(), Message.of("error.file.name")));
        }
    }

    private InputStream open() throws IOException {
        return file.equals(STANDARD_INPUT) ? console.in() : FileFaults.open(Path.of(file));
    }

    private Object source() {
        return file.equals(STANDARD_INPUT) ? Message.of("cli.standardInput") : file;
    }

    private int playAll(Lines lines) throws IOException {
        int status = Console.SUCCESS;
        while (!console.out().checkError()) {
            try {
                Optional<String> line = lines.next();
                if (line.isEmpty()) {
                    return status;
                }
                if (!line.get().isBlank()) {
                    console.result(Results.of(ScenarioReader.read(line.get()).play()));
                }
            } catch (BadInputException fault) {
                Message located =
                        Message.of("error.atLine", source(), Integer.toString(lines.number()), fault.reason());
                console.result(Results.error(console.language().say(located)));
                status = console.refuse(located);
            }
        }
        return console.refuse(Message.of("error.output"));
    }
}
