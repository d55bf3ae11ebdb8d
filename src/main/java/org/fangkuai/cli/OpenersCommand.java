package org.fangkuai.cli;

import com.google.gson.JsonObject;
import java.util.concurrent.Callable;
import org.fangkuai.board.BoardText;
import org.fangkuai.learn.opener.OpenerFacts;
import org.fangkuai.learn.opener.Payoff;
import org.fangkuai.opener.OpenerBook;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Lists the openers of the book, each with its cover and an example. */
@Command(name = "openers")
final class OpenersCommand implements Callable<Integer> {
    private final Console console;

    @Option(names = "--json", descriptionKey = "cli.json")
    private boolean json;

    OpenersCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        OpenerBook.standard().openers().stream()
                .map(OpenerFacts::of)
                .forEach(facts -> console.result(json ? toJson(facts) : toText(facts)));
        return Console.SUCCESS;
    }

    private JsonObject toJson(OpenerFacts facts) {
        JsonObject line = new JsonObject();
        line.addProperty("id", facts.opener().id());
        line.addProperty("name", console.language().say(facts.opener().name()));
        line.addProperty("cover", facts.cover().share());
        line.addProperty("queue", BoardText.formatPieces(facts.example().dealt()));
        line.addProperty("keys", facts.keys());
        line.addProperty("attack", facts.attack());
        return line;
    }

    private String toText(OpenerFacts facts) {
        return console.language()
                .say(
                        "openers.line",
                        facts.opener().name(),
                        facts.cover().share(),
                        Payoff.of(facts.opener().mainLine()).label(),
                        facts.attack(),
                        BoardText.formatPieces(facts.example().dealt()),
                        facts.keys());
    }
}
