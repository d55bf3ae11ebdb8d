package org.fangkuai.coach;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.fangkuai.engine.Event;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Strategy;
import org.fangkuai.opener.Attempt;
import org.fangkuai.opener.OpenerBook;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.solver.Problem;
import org.fangkuai.text.Message;

/** The plans that a game's moves turned out to follow. Hindsight only ever excuses a move; it never marks one down. */
public final class Plans {
    /** A perfect clear of six lines takes this many pieces. One that took longer was not planned from its start. */
    private static final int LONGEST_PERFECT_CLEAR = 15;

    private final List<Attempt> openers;
    private final Set<Integer> toPerfectClear;
    private final Map<Integer, Plan> setups;

    private Plans(List<Attempt> openers, Set<Integer> toPerfectClear, Map<Integer, Plan> setups) {
        this.openers = openers;
        this.toPerfectClear = toPerfectClear;
        this.setups = setups;
    }

    public static Plans of(GameSetup setup, Strategy goal, List<PlayedMove> moves) {
        return rewardsPerfectClears(setup, goal)
                ? new Plans(
                        OpenerBook.standard().follow(moves),
                        movesToPerfectClears(moves),
                        goal == Strategy.PERFECT_CLEAR ? Map.of() : SpinSetups.in(moves))
                : new Plans(List.of(), goal == Strategy.SPRINT ? movesToPerfectClears(moves) : Set.of(), Map.of());
    }

    static boolean rewardsPerfectClears(GameSetup setup, Strategy goal) {
        return setup.spec().rules().scoring().hasSpins()
                && (goal == Strategy.ATTACK || goal == Strategy.SCORE || goal == Strategy.PERFECT_CLEAR);
    }

    /** The openers that the player built, in order. */
    public List<Attempt> openers() {
        return openers;
    }

    Optional<Plan> followedBy(PlayedMove move) {
        return openers.stream()
                .flatMap(attempt -> attempt.bagOf(move.number()).stream()
                        .<Plan>mapToObj(bag -> new Plan.Book(attempt.opener(), attempt.mirrored(), bag)))
                .findFirst()
                .or(() -> Optional.<Plan>of(new Plan.PerfectClear())
                        .filter(any -> toPerfectClear.contains(move.number())))
                .or(() -> Optional.ofNullable(setups.get(move.number())));
    }

    /** If the player left an opener with this move, says so, and where the book goes on. */
    Optional<Message> departureAt(PlayedMove move) {
        return openers.stream()
                .flatMap(attempt -> attempt.departure().filter(left -> left.number() == move.number()).stream()
                        .map(left -> {
                            Message opener = new Plan.Book(attempt.opener(), attempt.mirrored(), left.bag()).label();
                            return left.bookMove()
                                    .map(book -> Message.of("plan.leftFor", opener, left.bag(), MoveText.of(book)))
                                    .orElse(Message.of("plan.left", opener, left.bag()));
                        }))
                .findFirst();
    }

    private static Set<Integer> movesToPerfectClears(List<PlayedMove> moves) {
        Set<Integer> numbers = new HashSet<>();
        int piecesLeft = 0;
        for (int index = moves.size() - 1; index >= 0; index--) {
            Event.Locked lock = moves.get(index).lock();
            boolean low = lock.filled().height() <= Problem.MAX_HEIGHT;
            piecesLeft = lock.clear().perfect() ? LONGEST_PERFECT_CLEAR : low ? piecesLeft - 1 : 0;
            if (piecesLeft > 0) {
                numbers.add(moves.get(index).number());
            }
        }
        return numbers;
    }
}
