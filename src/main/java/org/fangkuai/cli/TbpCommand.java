package org.fangkuai.cli;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.fangkuai.bot.eval.LearnedGoal;
import org.fangkuai.bot.search.BotSearch;
import org.fangkuai.exchange.tbp.TbpMessage;
import org.fangkuai.exchange.tbp.TbpPosition;
import org.fangkuai.exchange.tbp.TbpReader;
import org.fangkuai.exchange.tbp.TbpWriter;
import org.fangkuai.mode.Strategy;
import org.fangkuai.solver.SolverRules;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Lines;
import org.fangkuai.text.Message;
import org.fangkuai.text.TextInput;
import org.fangkuai.text.Version;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Serves the bot over the Tetris Bot Protocol. It uses one thread, and thinks whenever no input line is waiting. */
@Command(name = "tbp")
final class TbpCommand implements Callable<Integer> {
    private static final int STEPS_BETWEEN_INPUT_CHECKS = 32;
    private static final int MOVES_SUGGESTED = 8;

    private final Console console;

    @Mixin
    private ThinkingTime thinking = new ThinkingTime();

    private Optional<TbpPosition> position = Optional.empty();
    private boolean searchStarted;
    private long deadline;

    TbpCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        long thinkNanos = TimeUnit.MILLISECONDS.toNanos(thinking.millis());
        BotSearch search = BotSearch.strongest(SolverRules.STANDARD, Strategy.ATTACK, LearnedGoal.VERSUS);
        send(new TbpMessage.Info("Fangkuai", Version.current(), "The Fangkuai contributors"));
        FileArgument source = new FileArgument(FileArgument.STANDARD_INPUT, console);
        return source.read(in -> serve(TextInput.open(in), search, thinkNanos, source));
    }

    /** Answers messages until the input ends or says to quit. A bad line is reported and skipped. */
    private int serve(Reader reader, BotSearch search, long thinkNanos, FileArgument source) throws IOException {
        Lines lines = new Lines(reader);
        int status = Console.SUCCESS;
        while (!console.out().checkError()) {
            boolean busy = true;
            while (busy && !lines.isReady()) {
                busy = think(search);
            }
            try {
                Optional<TbpMessage> message =
                        lines.next().map(line -> line.isBlank() ? new TbpMessage.Unknown() : TbpReader.read(line));
                if (message.isEmpty() || message.get() instanceof TbpMessage.Quit) {
                    break;
                }
                answer(message.get(), search, thinkNanos);
            } catch (BadInputException error) {
                status = console.refuse(
                        Message.of("error.atLine", source.label(), Integer.toString(lines.number()), error.reason()));
            }
        }
        return status;
    }

    private void answer(TbpMessage message, BotSearch search, long thinkNanos) {
        if (message instanceof TbpMessage.Rules) {
            send(new TbpMessage.Ready());
        } else if (message instanceof TbpMessage.Suggest) {
            suggest(search);
        } else if (message instanceof TbpMessage.Start start) {
            moveTo(Optional.of(start.position()), System.nanoTime() + thinkNanos);
        } else if (message instanceof TbpMessage.Play play) {
            moveTo(position.map(before -> before.after(play.move())), System.nanoTime() + thinkNanos);
        } else if (message instanceof TbpMessage.NewPiece next) {
            moveTo(position.map(before -> before.plus(next.piece())), deadline);
        } else if (message instanceof TbpMessage.Stop) {
            moveTo(Optional.empty(), deadline);
        }
    }

    private void moveTo(Optional<TbpPosition> next, long nextDeadline) {
        position = next;
        deadline = nextDeadline;
        searchStarted = false;
    }

    /** Searches for a few steps, and returns whether there is more to search. */
    private boolean think(BotSearch search) {
        if (!searchStarted) {
            position.flatMap(TbpPosition::visible).ifPresent(visible -> {
                search.consider(visible, search.movesIn(visible));
                searchStarted = true;
            });
        }
        return searchStarted && deadline - System.nanoTime() > 0 && search.think(STEPS_BETWEEN_INPUT_CHECKS);
    }

    private void suggest(BotSearch search) {
        boolean busy = true;
        while (busy) {
            busy = think(search);
        }
        send(
                searchStarted
                        ? new TbpMessage.Suggestion(
                                search.ranking().stream().limit(MOVES_SUGGESTED).toList(), search.steps())
                        : new TbpMessage.Suggestion(List.of(), 0));
    }

    private void send(TbpMessage message) {
        console.result(TbpWriter.write(message));
    }
}
