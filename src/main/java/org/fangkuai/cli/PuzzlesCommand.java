package org.fangkuai.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.concurrent.Callable;
import org.fangkuai.board.BoardText;
import org.fangkuai.learn.puzzle.Puzzle;
import org.fangkuai.learn.puzzle.PuzzleBook;
import org.fangkuai.learn.puzzle.PuzzleTheme;
import org.fangkuai.learn.task.TapKeys;
import org.fangkuai.learn.task.Task;
import org.fangkuai.learn.task.TaskAttempt;
import org.fangkuai.text.Language;
import org.fangkuai.text.Names;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Lists the built-in puzzles, each with the keys that solve it. */
@Command(name = "puzzles", sortOptions = false)
final class PuzzlesCommand implements Callable<Integer> {
    private final Console console;

    @Option(names = "--theme", paramLabel = "THEME", descriptionKey = "cli.puzzleTheme")
    private @Nullable String theme;

    @Option(names = "--json", descriptionKey = "cli.json")
    private boolean json;

    PuzzlesCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        List<PuzzleTheme> themes = Flags.read("--theme", theme, name -> List.of(Names.parse(name, PuzzleTheme.class)))
                .orElse(PuzzleTheme.ALL);
        PuzzleBook.standard().puzzles().stream()
                .filter(puzzle -> themes.contains(puzzle.theme()))
                .takeWhile(puzzle -> !console.out().checkError())
                .forEach(this::print);
        return Console.SUCCESS;
    }

    private void print(Puzzle puzzle) {
        Task task = puzzle.task();
        TaskAttempt start = TaskAttempt.of(task);
        String keys = TapKeys.format(start.position(), task.solution());
        TaskAttempt solved = start.playAll(task.solution());
        console.result(json ? asJson(puzzle, keys, solved) : asText(puzzle, keys, solved));
    }

    private JsonObject asJson(Puzzle puzzle, String keys, TaskAttempt solved) {
        Task task = puzzle.task();
        JsonArray rows = new JsonArray();
        BoardText.format(task.board()).forEach(rows::add);
        JsonObject line = new JsonObject();
        line.addProperty("id", puzzle.id());
        line.addProperty("theme", Names.of(puzzle.theme()));
        line.addProperty("rating", puzzle.rating());
        line.addProperty("goal", console.language().say(task.objective().prompt()));
        line.addProperty("incoming", task.objective().incoming());
        line.add("rows", rows);
        line.addProperty("queue", BoardText.formatPieces(task.queue()));
        line.addProperty("keys", keys);
        line.addProperty("lines", solved.lines());
        line.addProperty("attack", solved.attack());
        return line;
    }

    private String asText(Puzzle puzzle, String keys, TaskAttempt solved) {
        Task task = puzzle.task();
        Language language = console.language();
        return String.join(
                "\n",
                language.say(
                        "cli.puzzleHeading",
                        puzzle.id(),
                        puzzle.theme().label(),
                        Integer.toString(puzzle.rating()),
                        task.objective().prompt()),
                String.join("\n", BoardText.formatWithPieces(task.board())),
                language.say("cli.puzzleQueue", BoardText.formatPieces(task.queue())),
                language.say("cli.puzzleSolution", keys, solved.lines(), solved.attack()),
                "");
    }
}
