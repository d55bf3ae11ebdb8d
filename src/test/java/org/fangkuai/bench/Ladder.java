package org.fangkuai.bench;

import java.util.List;
import java.util.stream.LongStream;
import org.fangkuai.bot.BotLevel;
import org.fangkuai.engine.Outcome;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Opponent;
import org.fangkuai.replay.Recorder;
import org.fangkuai.rules.Time;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.session.players.BotPlayer;
import org.fangkuai.session.players.MoveSource;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.text.Names;

/** Plays each built-in opponent against the next weaker one, in matches of one round, and prints the wins. */
public final class Ladder {
    private Ladder() {}

    /** The argument is the number of matches. */
    public static void main(String[] arguments) {
        int matches = Integer.parseInt(arguments[0]);
        for (int rung = 1; rung <= Opponent.MASTER.ordinal(); rung++) {
            Opponent stronger = Opponent.values()[rung];
            Opponent weaker = Opponent.values()[rung - 1];
            long wins = LongStream.rangeClosed(1, matches)
                    .parallel()
                    .filter(seed -> wins(stronger, weaker, seed))
                    .count();
            System.out.printf("%s beats %s in %d of %d%n", Names.of(stronger), Names.of(weaker), wins, matches);
        }
    }

    private static boolean wins(Opponent own, Opponent rival, long seed) {
        GameSetup setup = GameDriver.setup("versus");
        Recorder game = new Recorder(ReplaySink.NONE.newInfo(), setup.gameStart(seed));
        BotPlayer.advance(
                game,
                List.of(botPlayer(0, own, setup, seed), botPlayer(1, rival, setup, -seed)),
                600 * Time.SECOND,
                true);
        return game.snapshot().outcome() == Outcome.FINISHED;
    }

    private static BotPlayer botPlayer(int seat, Opponent opponent, GameSetup setup, long seed) {
        BotLevel level = BotLevel.of(opponent);
        return new BotPlayer(seat, MoveSource.of(level, setup, seed), level.delay(), Runnable::run);
    }
}
