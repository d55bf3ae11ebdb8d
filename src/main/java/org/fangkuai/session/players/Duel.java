package org.fangkuai.session.players;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.MatchState;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Opponent;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.Time;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** Referees one game between two computer players. They place a piece each in turn, and no game time passes while they think. */
public final class Duel {
    /** A game in which each has placed this many pieces is a draw. */
    public static final int MAX_PIECES = 400;

    /** With two players, each places two pieces per second. */
    private static final long TURN = Time.millis(250);

    /** All the presses of a move come at one moment. */
    public static final InputSpeed AT_ONCE = new InputSpeed(0, InputSpeed.AUTO_SHIFT);

    /** A player who gave up, and why. */
    public record Forfeit(int seat, Message reason) {}

    /** How a game ended. {@code winner} is the seat that won, or empty for a draw. */
    public record Result(Replay replay, MatchState end, OptionalInt winner, Optional<Forfeit> forfeit) {}

    private Duel() {}

    public static GameSetup setup() {
        OptionValues choices =
                OptionValues.NONE.with("opponent", Names.of(Opponent.PROGRAM)).with("firstTo", "1");
        return new GameSetup(Modes.named("versus"), choices, OptionalLong.empty(), Difficulty.EASY, Handling.DEFAULT);
    }

    /** The players must be prepared, and take their seats in order. */
    public static Result play(List<? extends MoveSource> players, long seed, ReplayInfo info) {
        Recorder game = new Recorder(info, setup().gameStart(seed));
        game.unrank();
        long start = game.snapshot().startsAt();
        Optional<Forfeit> forfeit = Optional.empty();
        for (int turn = 0; turn < MAX_PIECES * players.size() && !game.isOver(); turn++) {
            game.advanceTo(start + turn * TURN);
            int seat = turn % players.size();
            forfeit = move(game, seat, players.get(seat));
        }
        List<Integer> winners = game.state().winners();
        return new Result(
                game.finalReplay(),
                game.state(),
                winners.stream().mapToInt(seat -> seat).findFirst(),
                forfeit);
    }

    private static Optional<Forfeit> move(Recorder game, int seat, MoveSource player) {
        Snapshot board = game.state().board(seat);
        try {
            if (!game.isOver() && board.falling() != null) {
                player.decide(board)
                        .ifPresent(route ->
                                route.presses().forEach(press -> game.apply(press.time(), seat, press.input())));
            }
            return Optional.empty();
        } catch (BadInputException error) {
            game.apply(game.time(), seat, new PlayerInput.End());
            return Optional.of(new Forfeit(seat, error.reason()));
        }
    }
}
