package org.fangkuai.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Shape;
import org.fangkuai.rules.Dice;
import org.fangkuai.rules.Randomiser;
import org.fangkuai.rules.RuleSet;
import org.jspecify.annotations.Nullable;

/**
 * The pieces that are not yet part of the stack.
 *
 * @param queue those dealt, the next one first
 * @param taken the serial of the piece that last entered the well
 * @param holdUsed whether hold was used since the last lock
 */
public record Supply(List<Dealt> queue, int taken, @Nullable Dealt held, boolean holdUsed, Dealer dealer) {
    /** Where further pieces come from, and how many have come. */
    public record Dealer(Randomiser randomiser, long dice, int count) {}

    public Supply {
        queue = List.copyOf(queue);
    }

    static Supply of(RuleSet rules, Position position, long seed) {
        Randomiser randomiser = rules.randomiser();
        List<Dealt> queue = new ArrayList<>();
        for (Shape shape : position.queue()) {
            randomiser = randomiser.after(shape.piece());
            queue.add(new Dealt(shape, queue.size()));
        }
        Dealer dealer = new Dealer(randomiser, Dice.of(seed, Dice.Stream.PIECES).state(), queue.size());
        Dealt held = position.held() == null ? null : new Dealt(position.held(), 0);
        return new Supply(queue, 0, held, false, dealer).refilled(rules);
    }

    Shape next() {
        return queue.get(0).shape();
    }

    Supply withoutNext(RuleSet rules) {
        return new Supply(queue.subList(1, queue.size()), queue.get(0).serial(), held, holdUsed, dealer)
                .refilled(rules);
    }

    /** Puts the falling piece in hold, in a given shape. The one that was there becomes the next. */
    Supply holding(Shape shape) {
        List<Dealt> swapped =
                Stream.concat(Stream.ofNullable(held), queue.stream()).toList();
        return new Supply(swapped, taken, new Dealt(shape, taken), true, dealer);
    }

    /** What is left in a bag can be counted from the pieces so far, unless some of those are hidden. */
    Supply asSeen(RuleSet rules) {
        Randomiser known = queue.size() == rules.previews() ? dealer.randomiser() : rules.randomiser();
        return new Supply(
                        queue.subList(0, rules.previews()), taken, held, holdUsed, new Dealer(known, 0, dealer.count()))
                .refilled(rules);
    }

    /** Puts the falling piece back, as the next. */
    Supply returning(Shape shape) {
        List<Dealt> longer = Stream.concat(Stream.of(new Dealt(shape, taken)), queue.stream())
                .toList();
        return new Supply(longer, taken, held, holdUsed, dealer);
    }

    Supply withQueue(List<Shape> shapes, RuleSet rules) {
        List<Dealt> given = IntStream.range(0, shapes.size())
                .mapToObj(index -> new Dealt(shapes.get(index), dealer.count() + index))
                .toList();
        Dealer afresh = new Dealer(rules.randomiser(), dealer.dice(), dealer.count() + shapes.size());
        return new Supply(given, taken, held, false, afresh).refilled(rules);
    }

    Supply withHeld(@Nullable Shape shape) {
        return new Supply(queue, taken, shape == null ? null : new Dealt(shape, 0), false, dealer);
    }

    Supply afterLock() {
        return new Supply(queue, taken, held, false, dealer);
    }

    private Supply refilled(RuleSet rules) {
        List<Dealt> dealt = new ArrayList<>(queue);
        Dice dice = new Dice(dealer.dice());
        Randomiser rest = dealer.randomiser();
        int count = dealer.count();
        while (dealt.size() < Math.max(1, rules.previews())) {
            Randomiser.Deal deal = rest.deal(rules.rotation(), dice);
            dealt.add(new Dealt(deal.shape(), count++));
            rest = deal.rest();
        }
        return new Supply(dealt, taken, held, holdUsed, new Dealer(rest, dice.state(), count));
    }
}
