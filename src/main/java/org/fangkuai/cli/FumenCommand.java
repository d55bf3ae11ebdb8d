package org.fangkuai.cli;

import java.util.List;
import java.util.concurrent.Callable;
import org.fangkuai.exchange.JsonOutput;
import org.fangkuai.exchange.fumen.FumenReader;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.io.IoErrors;
import org.fangkuai.text.TextInput;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Decodes a fumen into a line of JSON for each page. */
@Command(name = "fumen")
final class FumenCommand implements Callable<Integer> {
    private final Console console;

    /** The fumen may arrive in several parts, because a shell splits pasted text at its line breaks. */
    @Parameters(arity = "0..*", paramLabel = "TEXT", descriptionKey = "cli.fumenText")
    private List<String> parts = List.of(FileArgument.STANDARD_INPUT);

    FumenCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        String text = String.join("", parts);
        List<Page> pages = text.equals(FileArgument.STANDARD_INPUT)
                ? new FileArgument(text, console)
                        .read(in ->
                                FumenReader.read(TextInput.decode(IoErrors.readAtMost(in, FumenReader.MAX_MEGABYTES))))
                : FumenReader.read(text);
        pages.forEach(page -> console.result(JsonOutput.of(page)));
        return Console.SUCCESS;
    }
}
