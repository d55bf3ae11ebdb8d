package org.fangkuai.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.board.Shape;
import org.fangkuai.rules.Dice;
import org.fangkuai.rules.Randomiser;
import org.fangkuai.rules.RuleSet;
import org.jspecify.annotations.Nullable;

/**
 * The pieces that are not yet in the well.
 *
 * @param queue those dealt, the next one first
 * @param holdUsed whether hold was used since the last lock
 */
public record Supply(List<Shape> queue, @Nullable Shape held, boolean holdUsed, Randomiser randomiser, long dice) {
    public Supply {
        queue = List.copyOf(queue);
    }

    static Supply of(RuleSet rules, List<Shape> given, long seed) {
        Randomiser randomiser = rules.randomiser();
        for (Shape shape : given) {
            randomiser = randomiser.after(shape.piece());
        }
        return new Supply(
                        List.of(),
                        null,
                        false,
                        randomiser,
                        Dice.of(seed, Dice.Stream.PIECES).state())
                .refilled(given, rules);
    }

    Shape next() {
        return queue.get(0);
    }

    Supply withoutNext(RuleSet rules) {
        return refilled(queue.subList(1, queue.size()), rules);
    }

    /** Puts a piece in hold. The one that was there becomes the next. */
    Supply holding(Shape shape) {
        List<Shape> swapped =
                Stream.concat(Stream.ofNullable(held), queue.stream()).toList();
        return new Supply(swapped, shape, true, randomiser, dice);
    }

    Supply afterLock() {
        return new Supply(queue, held, false, randomiser, dice);
    }

    private Supply refilled(List<Shape> left, RuleSet rules) {
        List<Shape> dealt = new ArrayList<>(left);
        Dice rolling = new Dice(dice);
        Randomiser rest = randomiser;
        while (dealt.size() < Math.max(1, rules.previews())) {
            Randomiser.Deal deal = rest.deal(rules.rotation(), rolling);
            dealt.add(deal.shape());
            rest = deal.rest();
        }
        return new Supply(dealt, held, holdUsed, rest, rolling.state());
    }
}
