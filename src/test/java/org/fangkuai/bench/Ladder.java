package org.fangkuai.bench;

import java.util.List;
import java.util.stream.LongStream;
import org.fangkuai.bot.Skill;
import org.fangkuai.engine.Outcome;
import org.fangkuai.mode.Opponent;
import org.fangkuai.mode.Setup;
import org.fangkuai.play.Autopilot;
import org.fangkuai.play.Keeper;
import org.fangkuai.play.Mind;
import org.fangkuai.replay.Recorder;
import org.fangkuai.rules.Time;
import org.fangkuai.testing.Play;
import org.fangkuai.text.Names;

/** Plays each built-in opponent against the one below it, one round a match, and prints the wins. */
public final class Ladder {
    private Ladder() {}

    /** Takes the number of matches. */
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
        Setup setup = Play.setup("versus");
        Recorder game = new Recorder(Keeper.NONE.sign(), setup.opening(seed));
        Autopilot.advance(
                game,
                List.of(pilot(Autopilot.Seat.OWN, own, setup, seed), pilot(Autopilot.Seat.RIVAL, rival, setup, -seed)),
                600 * Time.SECOND,
                true);
        return game.snapshot().outcome() == Outcome.FINISHED;
    }

    private static Autopilot pilot(Autopilot.Seat seat, Opponent opponent, Setup setup, long seed) {
        Skill skill = Skill.of(opponent);
        return new Autopilot(seat, Mind.of(skill, setup, seed), skill.delay(), Runnable::run);
    }
}
