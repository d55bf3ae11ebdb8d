package org.fangkuai.exchange.tetrio;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.fangkuai.engine.Outcome;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.exchange.imported.Round;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.builtin.GameKind;
import org.fangkuai.mode.builtin.ImportedMode;
import org.fangkuai.replay.BoardLog;
import org.fangkuai.replay.MoveList;
import org.fangkuai.text.BadInputException;

/** A round as a file has it, before it is simulated. */
record TetrioRound(List<Seat> seats) {

    /** Simulates every game of the round. If one of them is refused, so is the round. */
    Round play(GameKind kind, OptionalLong playedAt) {
        List<Player> players = seats.stream().map(Seat::player).toList();
        List<Integer> winners = kind == GameKind.VERSUS ? winners() : List.of();
        try {
            List<BoardLog> logs = IntStream.range(0, seats.size())
                    .mapToObj(index -> play(seats.get(index), winners.contains(index), kind, playedAt))
                    .toList();
            return new Round.Played(players, winners, new MoveList(logs));
        } catch (BadInputException error) {
            return new Round.Refused(players, winners, error.reason());
        }
    }

    private BoardLog play(Seat seat, boolean won, GameKind kind, OptionalLong playedAt) {
        StoredGame game = seat.game().get();
        GameOptions options = game.options();
        GameSetup setup =
                ImportedMode.tetrio(kind, options.lines(), seats.size(), options.scoring(), options.buttons());
        // Without a date, a game is taken to have the latest rules of its engine.
        Simulator simulator =
                new Simulator(game, setup, playedAt.orElse(options.isNewestEngine() ? Long.MAX_VALUE : 0));
        game.totals().requireSame(simulator.play());
        return simulator.log(won ? Outcome.FINISHED : game.ending().outcome(), seat.player(), playedAt.orElse(0));
    }

    /** When both players top out at about the same time, only the server knows who was left. */
    private List<Integer> winners() {
        List<Integer> alive = seatsThat(Seat::alive);
        return alive.isEmpty() || alive.size() == seats.size() ? seatsThat(seat -> seat.ending() == Ending.WIN) : alive;
    }

    private List<Integer> seatsThat(Predicate<Seat> test) {
        return IntStream.range(0, seats.size())
                .filter(index -> test.test(seats.get(index)))
                .boxed()
                .toList();
    }
}
