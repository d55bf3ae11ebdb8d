package org.fangkuai.testing;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.match.MatchRound;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Time;

/** Versus matches between two people, for tests. */
public final class Matches {

    private Matches() {}

    /** Plays the rounds of a match to two wins. Each given seat wins one, because the other drops pieces until it tops out. */
    public static List<Replay> wonBy(int number, int... winners) {
        List<Replay> rounds = new ArrayList<>();
        MatchRound round = MatchRound.first(100L * number + 1, 2);
        for (int winner : winners) {
            ReplayInfo info = new ReplayInfo(
                    100L * number + round.number(),
                    "Ann",
                    Games.info(number, "").playedAt() + round.number());
            rounds.add(round(info.in(round), winner));
            round = round.next(List.of(winner));
        }
        return rounds;
    }

    public static Replay round(ReplayInfo info, int winner) {
        Recorder game = new Recorder(
                info, GameDriver.setup("versus", "opponent", "person").gameStart(info.id()));
        game.advanceTo(2 * Time.SECOND);
        drop(game, winner);
        while (!game.isOver()) {
            drop(game, 1 - winner);
        }
        return game.finalReplay();
    }

    private static void drop(Recorder game, int seat) {
        game.apply(game.time() + Time.millis(300), seat, new PlayerInput.Press(Button.DROP));
        game.apply(game.time(), seat, new PlayerInput.Release(Button.DROP));
    }
}
