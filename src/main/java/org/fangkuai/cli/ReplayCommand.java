package org.fangkuai.cli;

import java.util.concurrent.Callable;
import org.fangkuai.text.Message;
import picocli.CommandLine.Command;

/** The parent of the {@code replay} subcommands. */
@Command(name = "replay")
final class ReplayCommand implements Callable<Integer> {
    private final Console console;

    ReplayCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        return console.refuse(Message.of("error.usage.noCommand", "info, moves, verify", "fangkuai replay"));
    }
}
