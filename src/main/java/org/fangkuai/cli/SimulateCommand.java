package org.fangkuai.cli;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.fangkuai.exchange.JsonOutput;
import org.fangkuai.exchange.scenario.Scenario;
import org.fangkuai.exchange.scenario.ScenarioReader;
import org.fangkuai.history.ReplayFiles;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.session.ReplayInfos;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Lines;
import org.fangkuai.text.Message;
import org.fangkuai.text.TextInput;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Reads one scenario per line, and plays each through the engine. */
@Command(name = "simulate")
final class SimulateCommand implements Callable<Integer> {
    private final Console console;

    @Option(names = "--record", paramLabel = "DIR", descriptionKey = "cli.recordFolder")
    private @Nullable String recordFolder;

    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "cli.scenarioFile")
    private String file = FileArgument.STANDARD_INPUT;

    SimulateCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        FileArgument source = new FileArgument(file, console);
        return source.read(in -> playAll(new Lines(TextInput.open(in)), source));
    }

    private int playAll(Lines lines, FileArgument source) throws IOException {
        int status = Console.SUCCESS;
        while (!console.out().checkError()) {
            try {
                Optional<String> line = lines.next();
                if (line.isEmpty()) {
                    return status;
                }
                if (!line.get().isBlank()) {
                    console.result(play(ScenarioReader.read(line.get())));
                }
            } catch (BadInputException error) {
                Message located =
                        Message.of("error.atLine", source.label(), Integer.toString(lines.number()), error.reason());
                console.result(JsonOutput.error(console.language().say(located)));
                status = console.refuse(located);
            }
        }
        return status;
    }

    private JsonObject play(Scenario scenario) {
        Recorder game = scenario.play(ReplayInfos.now(""));
        JsonObject result = JsonOutput.of(game.snapshot());
        String folder = recordFolder;
        if (folder != null) {
            Replay replay = game.finalReplay();
            result.addProperty(
                    "replay",
                    FileArgument.attempt(
                            folder,
                            () -> ReplayFiles.write(Path.of(folder, ReplayFiles.nameOf(replay)), replay)
                                    .toString()));
        }
        return result;
    }
}
