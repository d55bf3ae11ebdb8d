package org.fangkuai.cli;

import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.fangkuai.board.Placement;
import org.fangkuai.exchange.JsonOutput;
import org.fangkuai.exchange.imported.NumberedGame;
import org.fangkuai.replay.PlayedMove;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Lists where each piece of a replay locked. */
@Command(name = "moves")
final class MovesCommand implements Callable<Integer> {
    private final Console console;

    @Option(names = "--game", paramLabel = "N", descriptionKey = "cli.gameToList")
    private @Nullable String gameNumber;

    @Option(names = "--json", descriptionKey = "cli.json")
    private boolean json;

    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "cli.replayFile")
    private String file = FileArgument.STANDARD_INPUT;

    MovesCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        Optional<Integer> number = Optional.ofNullable(gameNumber).map(GameChoice::number);
        GameChoice games = GameChoice.read(new FileArgument(file, console));
        if (number.isEmpty()) {
            return games.forEach(this::print);
        }
        print(games.one(number.get()));
        return Console.SUCCESS;
    }

    private void print(NumberedGame game) {
        for (PlayedMove move : game.moves()) {
            console.result(json ? JsonOutput.of(game, move) : line(game, move));
        }
    }

    private String line(NumberedGame game, PlayedMove move) {
        Placement piece = move.lock().piece();
        String cells =
                piece.cells().stream().map(cell -> cell.x() + "," + cell.y()).collect(Collectors.joining(" "));
        return console.language()
                .say(
                        "cli.move",
                        game.number(),
                        move.number(),
                        piece.piece().name(),
                        cells,
                        move.lock().clear().lines());
    }
}
