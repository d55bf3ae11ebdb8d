package org.fangkuai.learn.opener;

import java.util.List;
import org.fangkuai.board.Board;
import org.fangkuai.learn.task.TapKeys;
import org.fangkuai.opener.Opener;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.KickStyle;

/**
 * What is computed about an opener of the book, under the Modern rules and SRS.
 *
 * @param example one round of its main line, played to the payoff
 */
public record OpenerFacts(Opener opener, Cover cover, DrillRound example) {
    public static OpenerFacts of(Opener opener) {

        DrillRound example =
                OpenerDrill.of(List.of(opener.mainLine()), KickStyle.SRS).example(0);
        return new OpenerFacts(opener, Cover.of(opener), example);
    }

    /** The taps that play the example, as a scenario's {@code keys}. */
    public String keys() {
        return TapKeys.format(start(), example.played());
    }

    /** The rows of garbage that the example sends. */
    public int attack() {
        Position position = start();
        int attack = 0;
        for (Move move : example.played()) {
            attack += position.rules().scoring().attack(position.lock(move).clear());
            position = position.play(move);
        }
        return attack;
    }

    private Position start() {
        return Position.of(example.position().rules(), Board.EMPTY, example.dealt());
    }
}
