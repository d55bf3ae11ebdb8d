package org.fangkuai.mode;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.GameConfig;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.engine.StartingPosition;
import org.fangkuai.match.Match;
import org.fangkuai.match.MatchState;
import org.fangkuai.rules.Handling;

/** Everything that decides a game apart from its inputs. The setup includes the revision of the rules. */
public record GameStart(GameSetup setup, long seed, StartingPosition position) {
    /** Creates a match with a board for each of the mode's seats. All boards get the same pieces. */
    public Match newMatch() {
        Seats seats = setup.spec().seats();
        List<Snapshot> boards = IntStream.range(0, seats.count())
                .mapToObj(seat -> new GameStart(setup.ofSeat(seat), seed, position)
                        .newGame()
                        .snapshot())
                .toList();
        return new Match(new MatchState(boards), seats.referee());
    }

    /** Creates a single board with this setup, without any opponents. */
    public Game newGame() {
        ModeSpec spec = setup.spec();
        return Game.start(
                new GameConfig(
                        spec.rules(),
                        spec.goal(),
                        spec.countdown(),
                        seed,
                        setup.difficulty(),
                        setup.handling(),
                        spec.undoLimit()),
                position);
    }

    /** Returns the same start for a player with another handling. */
    public GameStart with(Handling handling) {
        return new GameStart(setup.with(handling), seed, position);
    }
}
