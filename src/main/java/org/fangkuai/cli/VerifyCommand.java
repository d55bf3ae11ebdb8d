package org.fangkuai.cli;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import org.fangkuai.engine.Tally;
import org.fangkuai.exchange.Results;
import org.fangkuai.replay.Timeline;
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
    private List<String> files = List.of(Operand.STANDARD_INPUT);

    VerifyCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        int status = Console.SUCCESS;
        for (String file : files) {
            status = Math.max(status, verify(new Operand(file, console)));
        }
        return status;
    }

    private int verify(Operand file) {
        try {
            return report(file, new Timeline(file.readReplay()));
        } catch (BadInputException fault) {
            if (json) {
                console.result(Results.error(console.language().say(fault.reason())));
            }
            return console.refuse(fault.reason());
        }
    }

    private int report(Operand file, Timeline timeline) {
        OptionalLong mismatch = timeline.firstMismatch();
        Tally tally = timeline.end().tally();
        if (json) {
            JsonObject result = Results.of(timeline.end());
            result.addProperty("replay", file.name());
            result.addProperty("verified", mismatch.isEmpty());
            console.result(result);
        } else if (mismatch.isEmpty()) {
            console.result(
                    console.language().say("cli.verified", file.label(), tally.score(), tally.rows(), tally.pieces()));
        }
        if (mismatch.isEmpty()) {
            return Console.SUCCESS;
        }
        console.warn(Message.of(
                "error.in", file.label(), Message.of("replay.differs", (double) mismatch.getAsLong() / Time.SECOND)));
        return Console.CHECK_FAILED;
    }
}
