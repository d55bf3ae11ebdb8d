package org.fangkuai.bot;

import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.board.Placement;
import org.fangkuai.mode.Opponent;
import org.fangkuai.rules.Dice;
import org.fangkuai.rules.Time;

/**
 * How well a built-in opponent plays.
 *
 * @param delay the time that it looks at each piece before it moves
 * @param steps those of its search
 * @param slips the pieces in 100 that it places badly
 */
public record Skill(Aim aim, long delay, Fingers fingers, int steps, int slips) {
    /** In place of a person or a program, it is the strongest. */
    public static Skill of(Opponent opponent) {
        return switch (opponent) {
            case NOVICE -> of(Aim.SPRINT, 2200, 200, 1, 25);
            case CASUAL -> of(Aim.ATTACK, 1100, 140, 8, 10);
            case SKILLED -> of(Aim.ATTACK, 500, 90, 40, 4);
            case EXPERT -> of(Aim.ATTACK, 250, 55, 300, 1);
            case MASTER, PERSON, PROGRAM -> of(Aim.ATTACK, 120, 30, 4000, 0);
        };
    }

    /** Now and then it errs as people do: it drops a piece one column off, or takes a move that only looks right. */
    public List<Move> withSlips(List<Move> ranked, Dice dice) {
        if (ranked.size() < 2 || dice.roll(100) >= slips) {
            return ranked;
        }
        Placement meant = ranked.get(0).placement();
        boolean misdrops = dice.roll(2) == 0;
        Move slip = ranked.stream()
                .filter(move -> misdrops
                        && move.placement().shape().equals(meant.shape())
                        && Math.abs(move.placement().x() - meant.x()) == 1)
                .findFirst()
                .orElse(ranked.get(1 + dice.roll(Math.min(3, ranked.size() - 1))));
        return Stream.concat(Stream.of(slip), ranked.stream()).toList();
    }

    private static Skill of(Aim aim, int delayMillis, int gapMillis, int steps, int slips) {
        return new Skill(
                aim, Time.millis(delayMillis), new Fingers(Time.millis(gapMillis), Fingers.AUTO_SHIFT), steps, slips);
    }
}
