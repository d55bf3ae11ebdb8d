package org.fangkuai.bot.search;

import org.fangkuai.position.Position;
import org.fangkuai.rules.Randomiser;
import org.fangkuai.rules.SeededRandom;

/** Deals pieces to a position that is played without the engine. */
public final class Dealer {
    private Dealer() {}

    /** Returns the position with a falling piece and all of its previews. */
    public static Position refill(Position position, SeededRandom random) {
        Position dealt = position;
        while (dealt.queue().size() <= position.rules().previews()) {
            Randomiser.Deal deal = dealt.randomiser().deal(position.rules().rotation(), random);
            dealt = new Position(
                    dealt.rules(),
                    dealt.board(),
                    dealt.plus(deal.shape()).queue(),
                    dealt.held(),
                    dealt.comboState(),
                    deal.rest());
        }
        return dealt;
    }
}
