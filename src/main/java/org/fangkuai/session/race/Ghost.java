package org.fangkuai.session.race;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.engine.StartingPosition;
import org.fangkuai.history.Ending;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Ranking;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.MoveList;
import org.fangkuai.replay.Playback;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.text.BadInputException;

/**
 * A finished race that the player can run against.
 *
 * @param setup the setup in which it is raced, which for an imported game is that of one of our own modes
 * @param lineTimes the time played when each line of the goal was cleared
 */
public record Ghost(GameRecord game, GameSetup setup, List<Long> lineTimes) {
    public Ghost {
        lineTimes = List.copyOf(lineTimes);
    }

    /** Plays a game through, which takes a while. A game that cannot be raced is refused as bad input. */
    public static Ghost of(GameRecord game) {
        GameSetup setup = playable(game.gameStart().setup())
                .filter(any -> game.end().state().board(Playable.FIRST_SEAT).outcome() == Outcome.FINISHED)
                .orElseThrow(() -> new BadInputException("race.unsuitable"));
        int goal = setup.gameStart(0).newGame().snapshot().remaining();
        List<Long> lineTimes = new ArrayList<>();
        Playback playback = game.playback();
        for (PlayedMove move : game.moves()) {
            playback.advanceTo(move.lock().time());
            Snapshot board = playback.state().board(Playable.FIRST_SEAT);
            while (lineTimes.size() < goal - board.remaining()) {
                lineTimes.add(board.elapsed());
            }
        }
        if (lineTimes.size() < goal) {
            throw new BadInputException("race.unsuitable");
        }
        return new Ghost(game, setup, lineTimes);
    }

    /** Whether a mode is a race: the fastest game to reach the goal is the best. */
    public static boolean isRace(ModeSpec spec) {
        Ranking ranking = spec.ranking();
        return ranking.order() == Ranking.Order.LOWEST_FIRST && ranking.needsGoal();
    }

    /** Whether a game is a race that reached its goal, and that one of our modes can repeat. */
    public static boolean canRace(SeekIndex played) {
        return played.end().outcome() == Outcome.FINISHED
                && playable(played.game().gameStart().setup()).isPresent();
    }

    /** Answers as {@link #canRace(SeekIndex)} does, without reading the game. In a room, a race can be finished and yet lost. */
    public static boolean canRace(HistoryEntry game) {
        return (game.ending() == Ending.FINISHED || game.result().isPresent())
                && playable(Modes.setupOf(game.category())).isPresent();
    }

    /** Whether games of a setup have this ghost's goal and rules. */
    public boolean suits(GameSetup other) {
        return other.mode().equals(setup.mode()) && other.choices().equals(setup.choices());
    }

    /** The time in which the ghost reached the goal. */
    public long time() {
        return lineTimes.get(lineTimes.size() - 1);
    }

    /** Whether a setup's fixed seed deals this ghost's pieces anyway. */
    public boolean sharesPiecesWith(GameSetup other) {
        return game.recording().isPresent()
                && other.seed().equals(OptionalLong.of(game.gameStart().seed()));
    }

    /** Returns the start of a game on the ghost's pieces, with the player's own difficulty and handling. */
    public GameStart onSamePieces(GameSetup chosen) {
        GameSetup unseeded = new GameSetup(
                chosen.mode(), chosen.choices(), OptionalLong.empty(), chosen.difficulty(), chosen.handling());
        return new GameStart(unseeded, game.gameStart().seed(), position(chosen.spec()));
    }

    /** Another program's seed deals other pieces here, so its pieces are listed. */
    private StartingPosition position(ModeSpec spec) {
        if (game instanceof MoveList imported) {
            return StartingPosition.of(
                    spec.start().board(),
                    imported.seats().get(Playable.FIRST_SEAT).pieces().stream()
                            .limit(StartingPosition.MAX_QUEUED)
                            .map(spec.rules().rotation()::spawnShape)
                            .toList());
        }
        return game.gameStart().position();
    }

    /** Returns a race's own setup if the chooser has its mode, and otherwise the first one with the same goal. */
    private static Optional<GameSetup> playable(GameSetup played) {
        ModeSpec spec = played.spec();
        if (!isRace(spec)) {
            return Optional.empty();
        }
        if (Modes.ALL.contains(played.mode())) {
            return Optional.of(played);
        }
        return Modes.ALL.stream()
                .map(mode -> new GameSetup(
                        mode, played.choices(), OptionalLong.empty(), played.difficulty(), played.handling()))
                .filter(own -> isRace(own.spec()) && own.spec().goal().equals(spec.goal()))
                .findFirst();
    }
}
