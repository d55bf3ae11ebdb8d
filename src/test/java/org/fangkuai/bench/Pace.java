package org.fangkuai.bench;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import org.fangkuai.bot.BotLevel;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Opponent;
import org.fangkuai.replay.Recorder;
import org.fangkuai.rules.Time;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.session.players.BotPlayer;
import org.fangkuai.session.players.MoveSource;
import org.fangkuai.testing.TestMode;

/** Lets each built-in opponent play alone, and prints its pieces per second and attack per minute of game time. */
public final class Pace {
    private Pace() {}

    /** The arguments are the number of seeds and the seconds of each game. */
    public static void main(String[] arguments) {
        for (Opponent opponent : EnumSet.range(Opponent.NOVICE, Opponent.MASTER)) {
            Opponent.Pace pace = of(opponent, Integer.parseInt(arguments[0]), Integer.parseInt(arguments[1]));
            System.out.printf(Locale.ROOT, "%s: %.2f PPS, %.1f APM%n", opponent, pace.pps(), pace.apm());
        }
    }

    public static Opponent.Pace of(Opponent opponent, int seeds, int seconds) {
        GameSetup setup = TestMode.setup(TestMode.RULES, spec -> spec);
        BotLevel level = BotLevel.of(opponent);
        double played = 0;
        double pieces = 0;
        double attack = 0;
        for (int seed = 1; seed <= seeds; seed++) {
            Recorder game = new Recorder(ReplaySink.NONE.newInfo(), setup.gameStart(seed));
            BotPlayer player = new BotPlayer(0, MoveSource.of(level, setup, seed), level.delay(), Runnable::run);
            BotPlayer.advance(game, List.of(player), seconds * Time.SECOND, /* waits= */ true);
            played += (double) game.snapshot().elapsed() / Time.SECOND;
            pieces += game.snapshot().counters().pieces();
            attack += game.snapshot().counters().attack();
        }
        return new Opponent.Pace(pieces / played, 60 * attack / played);
    }
}
