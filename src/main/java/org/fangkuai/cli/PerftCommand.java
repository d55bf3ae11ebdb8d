package org.fangkuai.cli;

import java.util.List;
import java.util.concurrent.Callable;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.movegen.Perft;
import org.fangkuai.text.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Counts placements with the bot's move generator. */
@Command(name = "perft", sortOptions = false)
final class PerftCommand implements Callable<Integer> {
    /** With a longer queue, counting could take years and the result would not fit in a {@code long}. */
    private static final int MAX_QUEUE = 10;

    private final Console console;

    @Option(names = "--queue", paramLabel = "PIECES", descriptionKey = "cli.queue")
    private @Nullable String queue;

    @Option(names = "--rows", paramLabel = "ROW,ROW...", descriptionKey = "cli.rows")
    private @Nullable String rows;

    PerftCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        List<Piece> pieces = Flags.read("--queue", queue, letters -> BoardText.parsePieces(letters, MAX_QUEUE))
                .filter(given -> !given.isEmpty())
                .orElseThrow(() -> new BadInputException("error.usage.noValue", "--queue", "fangkuai perft"));
        Board board = Flags.read("--rows", rows, text -> Flags.board(text, Perft.RULES))
                .orElse(Board.EMPTY);
        long startNanos = System.nanoTime();
        long count = Perft.count(board, pieces);
        double seconds = (System.nanoTime() - startNanos) / 1e9;
        console.result(count);
        console.err().println(console.language().say("cli.perftTime", seconds, count / seconds / 1e6));
        return Console.SUCCESS;
    }
}
