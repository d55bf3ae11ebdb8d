package org.fangkuai.learn;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fangkuai.board.Piece;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.SeededRandom;
import org.fangkuai.text.BadInputException;

/** Deals a random queue from which an opener can be built, using hold if necessary. */
public final class OpenerDealer {
    private static final int MAX_STATES = 4_000;

    /** A search state: the parts still to build, the held piece, and the pieces left in the bag. */
    private record State(OpenerShape left, Optional<Piece> held, Set<Piece> bag, boolean mayHold) {}

    private final MoveGenerators generators;
    private final SeededRandom random;
    private final boolean inBags;
    private final Set<State> seen = new HashSet<>();

    private OpenerDealer(KickStyle kicks, long seed, boolean inBags) {
        generators = new MoveGenerators(OpenerShape.RULES, kicks);
        random = SeededRandom.of(seed, SeededRandom.Stream.PIECES);
        this.inBags = inBags;
    }

    /**
     * Deals whole seven-piece bags if some order of them can build the opener, and otherwise only the pieces that it
     * needs.
     */
    public static List<Piece> deal(OpenerShape opener, KickStyle kicks, long seed) {
        return Stream.of(true, false)
                .map(inBags -> new OpenerDealer(kicks, seed, inBags)
                        .build(new State(opener, Optional.empty(), Set.copyOf(Piece.ALL), inBags)))
                .filter(Optional::isPresent)
                .findFirst()
                .flatMap(queue -> queue)
                .orElseThrow(() -> new BadInputException("opener.impossible"));
    }

    private Optional<List<Piece>> build(State state) {
        List<Piece> order = random.shuffled(state.bag.stream().sorted().toList());
        if (state.left.parts().isEmpty()) {
            return Optional.of(state.bag.size() == Piece.ALL.size() ? List.of() : order);
        }
        if (seen.size() == MAX_STATES || !seen.add(state)) {
            return Optional.empty();
        }
        for (Piece drawn : order) {
            for (State next : random.shuffled(ways(state, drawn))) {
                Optional<List<Piece>> rest = build(next);
                if (rest.isPresent()) {
                    return Optional.of(
                            Stream.concat(Stream.of(drawn), rest.get().stream()).toList());
                }
            }
        }
        return Optional.empty();
    }

    private List<State> ways(State state, Piece drawn) {
        Set<Piece> rest = state.bag.stream().filter(piece -> piece != drawn).collect(Collectors.toSet());
        Set<Piece> bag = inBags && !rest.isEmpty() ? rest : Set.copyOf(Piece.ALL);
        List<State> ways = new ArrayList<>();
        placed(state.left, drawn).forEach(left -> ways.add(new State(left, state.held, bag, inBags)));
        if (state.mayHold && state.held.isEmpty()) {
            ways.add(new State(state.left, Optional.of(drawn), bag, false));
        } else if (state.mayHold) {
            placed(state.left, state.held.orElseThrow())
                    .forEach(left -> ways.add(new State(left, Optional.of(drawn), bag, true)));
        }
        return ways;
    }

    private Stream<OpenerShape> placed(OpenerShape left, Piece piece) {
        if (left.parts().stream().noneMatch(part -> part.piece() == piece)) {
            return Stream.empty();
        }
        Position position = Position.of(OpenerShape.RULES, left.board(), List.of(piece));
        return generators.moves(position, new MovementLimit.Free()).stream()
                .map(Move::placement)
                .filter(placement -> left.partMadeBy(placement).isPresent())
                .map(left::after);
    }
}
