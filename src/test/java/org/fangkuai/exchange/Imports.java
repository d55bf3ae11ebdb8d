package org.fangkuai.exchange;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import org.fangkuai.board.BoardText;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.imported.NumberedGame;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.rules.Time;
import org.fangkuai.testing.TetrioFiles;
import org.fangkuai.testing.TetrioGame;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Language;

/** Reads replays for tests, and describes what is in them. */
public final class Imports {
    private Imports() {}

    public static NumberedGame first(String file) {
        return ReplayReader.read(file).game(1);
    }

    public static NumberedGame play(TetrioGame game) {
        return first(TetrioFiles.solo(game));
    }

    /** The last board, from the top of the stack down, with X for garbage. */
    public static List<String> board(NumberedGame game) {
        return BoardText.formatWithPieces(game.end().board());
    }

    public static Snapshot atMillis(NumberedGame game, long millis) {
        return new SeekIndex(game.round().game())
                .at(Time.millis(millis))
                .state()
                .board(game.seat());
    }

    /** The hold and the queue before the first move. */
    public static String firstPieces(NumberedGame game) {
        return BoardText.formatPieces(atMillis(game, 0).position().known());
    }

    /** Why a whole file is refused, in English. */
    public static String refusal(String file) {
        return Language.EN.say(catchThrowableOfType(BadInputException.class, () -> ReplayReader.read(file))
                .reason());
    }
}
