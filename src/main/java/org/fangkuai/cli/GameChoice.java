package org.fangkuai.cli;

import java.util.function.Consumer;
import org.fangkuai.exchange.ReplayReader;
import org.fangkuai.exchange.imported.NumberedGame;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.exchange.imported.Round;
import org.fangkuai.io.IoErrors;
import org.fangkuai.match.Playable;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/** The games of a replay file that a command works on. */
record GameChoice(FileArgument file, ReplayFile content) {

    /** Parses the value of {@code --game}. */
    static int number(String text) {
        return Flags.number("--game", text, 1, Integer.MAX_VALUE).orElseThrow().intValue();
    }

    /** Reads a replay of any program that Fangkuai knows. */
    static GameChoice read(FileArgument file) {
        return new GameChoice(
                file, file.read(in -> ReplayReader.read(IoErrors.readAtMost(in, ReplayReader.MAX_MEGABYTES))));
    }

    /** Returns one game, and refuses a number that the file does not have or a game that cannot be shown. */
    NumberedGame one(int number) {
        NumberedGame game = FileArgument.attempt(file.label(), () -> content.game(number));
        if (game.round() instanceof Round.Refused refused) {
            throw new BadInputException(refusal(game, refused));
        }
        return game;
    }

    /** Passes on each game that can be shown, and reports each refused round. Returns the exit status. */
    int forEach(Consumer<NumberedGame> action) {
        int status = Console.SUCCESS;
        for (NumberedGame game : content.games()) {
            if (!(game.round() instanceof Round.Refused refused)) {
                action.accept(game);
            } else if (game.seat() == Playable.FIRST_SEAT) {
                status = file.console().refuse(refusal(game, refused));
            }
        }
        return status;
    }

    private Message refusal(NumberedGame game, Round.Refused round) {
        return Message.of(
                "error.in", file.label(), Message.of("error.import.round", game.roundNumber(), round.reason()));
    }
}
