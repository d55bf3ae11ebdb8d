package org.fangkuai.learn.opener;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.fangkuai.board.Piece;
import org.fangkuai.opener.Construction;
import org.fangkuai.rules.SeededRandom;

/** Deals the pieces of an opener drill, always such that what the player has built can be carried on. */
final class Dealer {
    /** A bag that suits the player's line is given up after this many shuffles. */
    private static final int MAX_SHUFFLES = 200;

    /** A large shape has too many orders to try them all. */
    private static final int MAX_STATES = 4_000;

    private final Planner planner;

    Dealer(Planner planner) {
        this.planner = planner;
    }

    /** Adds bags until the round has a next move. It returns empty if no shuffle gives it one. */
    Optional<DrillRound> withEnoughBags(DrillRound round) {
        if (!round.plan.isEmpty() || round.isBuilt()) {
            return Optional.of(round);
        }
        return Stream.of(Planner.Style.values())
                .flatMap(style -> withAnotherBag(round, style).stream())
                .findFirst()
                .flatMap(this::withEnoughBags);
    }

    /** Deals only the pieces of the round's one line, in a random order that works. */
    Optional<DrillRound> withOwnPieces(DrillRound round, SeededRandom random) {
        return order(round.ways.get(0).rest(), random, new HashSet<>())
                .flatMap(queue -> planner.planned(round.plus(queue, OptionalLong.empty())));
    }

    private Optional<DrillRound> withAnotherBag(DrillRound round, Planner.Style style) {
        SeededRandom random = new SeededRandom(round.random.orElseThrow());
        return Stream.generate(() -> random.shuffled(Piece.ALL))
                .limit(MAX_SHUFFLES)
                .flatMap(bag -> planner.planned(round.plus(bag, OptionalLong.of(random.state())), style).stream())
                .findFirst();
    }

    private static Optional<List<Piece>> order(Construction rest, SeededRandom random, Set<Construction> tried) {
        if (rest.left().isEmpty()) {
            return Optional.of(List.of());
        }
        if (tried.size() == MAX_STATES || !tried.add(rest)) {
            return Optional.empty();
        }
        for (Piece piece : random.shuffled(Piece.ALL)) {
            for (Construction.Option option : rest.options(piece)) {
                Optional<List<Piece>> later = order(option.next(), random, tried);
                if (later.isPresent()) {
                    return Optional.of(Stream.concat(Stream.of(piece), later.get().stream())
                            .toList());
                }
            }
        }
        return Optional.empty();
    }
}
