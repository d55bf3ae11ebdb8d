package org.fangkuai.history;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.fangkuai.replay.Replay;
import org.fangkuai.text.Message;

/**
 * The games that the data folder has not taken, and why.
 *
 * @param games complete replays; a game in progress is among them as it would be if it were abandoned now
 */
public record UnsavedGames(List<Replay> games, Message reason) {
    public UnsavedGames {
        games = List.copyOf(games);
    }

    public String firstName() {
        return ReplayFiles.nameOf(games.get(0));
    }

    /** Writes the first game to a file, and the others beside it under their usual names. */
    public Path writeTo(Path file) throws IOException {
        return ReplayFiles.write(file, games);
    }
}
