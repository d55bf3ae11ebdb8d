package org.fangkuai.cli;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import org.fangkuai.engine.Counters;
import org.fangkuai.exchange.JsonOutput;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.rules.Time;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Plays replays again, and compares each with its recorded hashes. */
@Command(name = "verify")
final class VerifyCommand implements Callable<Integer> {
    private final Console console;

    @Option(names = "--json", descriptionKey = "cli.json")
    private boolean json;

    @Parameters(arity = "0..*", paramLabel = "FILE", descriptionKey = "cli.replayFiles")
    private List<String> files = List.of(FileArgument.STANDARD_INPUT);

    VerifyCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        int status = Console.SUCCESS;
        for (String file : files) {
            status = Math.max(status, verify(new FileArgument(file, console)));
        }
        return status;
    }

    private int verify(FileArgument file) {
        try {
            return report(file, new SeekIndex(file.readReplay()));
        } catch (BadInputException error) {
            if (json) {
                console.result(JsonOutput.error(console.language().say(error.reason())));
            }
            return console.refuse(error.reason());
        }
    }

    private int report(FileArgument file, SeekIndex index) {
        OptionalLong mismatch = index.firstMismatch();
        Counters counters = index.end().counters();
        if (json) {
            JsonObject result = JsonOutput.of(index.end());
            result.addProperty("replay", file.name());
            result.addProperty("verified", mismatch.isEmpty());
            console.result(result);
        } else if (mismatch.isEmpty()) {
            console.result(console.language()
                    .say("cli.verified", file.label(), counters.score(), counters.lines(), counters.pieces()));
        }
        if (mismatch.isEmpty()) {
            return Console.SUCCESS;
        }
        console.warn(Message.of(
                "error.in", file.label(), Message.of("replay.differs", (double) mismatch.getAsLong() / Time.SECOND)));
        return Console.CHECK_FAILED;
    }
}
