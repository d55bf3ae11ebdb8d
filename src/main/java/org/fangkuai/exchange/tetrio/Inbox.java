package org.fangkuai.exchange.tetrio;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.fangkuai.board.Row;
import org.fangkuai.text.BadInputException;

/** The attacks that wait to rise into a board, oldest first. */
final class Inbox {
    /** Far more than can pile up before a player loses. It keeps each look through the inbox short. */
    private static final int MAX_ATTACKS = 400;

    private static final int FIRST_ENGINE_WITH_OWN_HOLES = 18;

    /** 2025-05-06 19:00 UTC. Since then, an attack that is cancelled moves the hole as one that rises does. */
    private static final long CANCELLING_MOVES_HOLE_SINCE = 1_746_558_000_000L;

    private final List<Waiting> attacks = new ArrayList<>();
    private final GameOptions options;
    private final Holes holes;
    private final boolean cancellingMovesHole;
    private int rows;

    private static final class Waiting {
        private final GameEvent.Attack attack;
        private int rows;
        private double dueFrame = Double.POSITIVE_INFINITY;

        Waiting(GameEvent.Attack attack, int rows) {
            this.attack = attack;
            this.rows = rows;
        }
    }

    Inbox(GameOptions options, long playedAt) {
        this.options = options;
        holes = new Holes(options.seed(), options.garbage());
        cancellingMovesHole = playedAt > CANCELLING_MOVES_HOLE_SINCE;
    }

    int rows() {
        return rows;
    }

    /** Adds what is left of an attack. */
    void add(GameEvent.Attack attack, int left) {
        if (attacks.size() == MAX_ATTACKS) {
            throw new BadInputException("error.tetrio.tooManyAttacks", MAX_ATTACKS);
        }
        if (left > 0) {
            attacks.add(new Waiting(attack, left));
            rows += left;
        }
    }

    void confirm(GameEvent.Confirmation confirmation) {
        first(waiting -> waiting.attack.id().equals(confirmation.id()))
                .ifPresent(waiting -> waiting.dueFrame =
                        confirmation.frame() + options.garbage().travelTime());
    }

    /** Cancels up to {@code count} rows, whether or not they are due, and returns how many it cancelled. */
    int cancel(int count) {
        int cancelled = 0;
        while (cancelled < count && !attacks.isEmpty()) {
            Waiting oldest = attacks.get(0);
            int taken = Math.min(oldest.rows, count - cancelled);
            cancelled += taken;
            take(oldest, taken, cancellingMovesHole);
        }
        return cancelled;
    }

    /** Takes a row from the oldest attack that is due, if there is one. */
    Optional<Row> takeDueRow(int frame) {
        return first(waiting -> waiting.dueFrame <= frame).map(due -> {
            OptionalInt given = due.attack.hole();
            int hole = given.isPresent() && options.engine() < FIRST_ENGINE_WITH_OWN_HOLES
                    ? given.getAsInt()
                    : holes.next();
            take(due, 1, true);
            return Row.garbage(hole);
        });
    }

    private Optional<Waiting> first(Predicate<Waiting> wanted) {
        return attacks.stream().filter(wanted).findFirst();
    }

    private void take(Waiting from, int count, boolean movesHole) {
        from.rows -= count;
        rows -= count;
        if (from.rows == 0) {
            attacks.remove(from);
            if (movesHole) {
                holes.endAttack();
            }
        }
    }
}
