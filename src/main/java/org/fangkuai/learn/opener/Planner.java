package org.fangkuai.learn.opener;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.opener.BookPiece;
import org.fangkuai.opener.Construction;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.solver.Problem;
import org.fangkuai.solver.Solver;
import org.fangkuai.solver.SolverRules;

/** Finds an order in which the known pieces carry a line on, until it ends or the next bag is due. */
final class Planner {
    /** A move of a plan. It has no piece of the book if it is part of the closing perfect clear. */
    record Step(Move move, Optional<BookPiece> piece) {}

    /** What a plan may do, from the easiest for a player to the hardest. */
    enum Style {
        /** Bag by bag, with no piece tucked under another but for the T-spins. */
        DROPS,
        BAG_BY_BAG,
        ANY_ORDER;

        private boolean allows(Construction rest, Construction.Option option) {
            return switch (this) {
                case DROPS ->
                    rest.isDue(option.placed())
                            && (option.placed().isSpin()
                                    || option.move().placement().cells().stream()
                                            .allMatch(cell ->
                                                    cell.y() >= rest.board().heightOf(cell.x())));
                case BAG_BY_BAG -> rest.isDue(option.placed());
                case ANY_ORDER -> true;
            };
        }
    }

    private record State(Construction rest, List<Piece> known) {}

    /** Unless the pieces come {@code inBags}, there are no more than the known ones. */
    private record Search(Style style, boolean inBags, Set<State> tried) {}

    private final Solver solver;
    private final MoveGenerators generators;

    Planner(MoveGenerators generators, KickStyle kicks) {
        this.generators = generators;
        solver = new Solver(new SolverRules(
                generators.rules(), kicks, /* halfTurns= */ false, /* softDrops= */ true, /* hold= */ true));
    }

    /** Returns the round with the easiest plan of the first of its ways that has any. */
    Optional<DrillRound> planned(DrillRound round) {
        // The outline must not jump to another variant merely because that one is easier now.
        for (Way way : round.ways) {
            for (Style style : Style.values()) {
                Optional<DrillRound> found = planned(round, List.of(way), style);
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        return Optional.empty();
    }

    /** Returns the round with a plan for the first of its ways that has one in this style. */
    Optional<DrillRound> planned(DrillRound round, Style style) {
        return planned(round, round.ways, style);
    }

    private Optional<DrillRound> planned(DrillRound round, List<Way> ways, Style style) {
        Search search = new Search(style, round.random.isPresent(), new HashSet<>());
        for (Way way : ways) {
            Optional<List<Step>> plan =
                    plan(way, round.position().known(), round.played().size(), search);
            if (plan.isPresent()) {
                return Optional.of(round.following(way, plan.get()));
            }
        }
        return Optional.empty();
    }

    private Optional<List<Step>> plan(Way way, List<Piece> known, int made, Search search) {
        Construction rest = way.rest();
        if (!search.tried.add(new State(rest, known))) {
            return Optional.empty();
        }
        if (rest.left().isEmpty()) {
            return way.isFinished() ? Optional.of(List.of()) : perfectClear(way, known, made);
        }
        if (search.inBags && known.size() == 1) {
            return Optional.of(List.<Step>of()).filter(none -> rest.canFinishBag());
        }
        for (int index = 0; index < Math.min(2, known.size()); index++) {
            List<Piece> others = new ArrayList<>(known);
            for (Construction.Option option : rest.options(others.remove(index))) {
                Optional<List<Step>> later = !search.style.allows(rest, option)
                        ? Optional.empty()
                        : plan(new Way(way.line(), option.next()), others, made + 1, search);
                if (later.isPresent()) {
                    Step first = new Step(option.move(), Optional.of(option.placed()));
                    return Optional.of(Stream.concat(Stream.of(first), later.get().stream())
                            .toList());
                }
            }
        }
        return Optional.empty();
    }

    /** With too few pieces known, the plan is empty, and it is for the next bag to make the clear possible. */
    private Optional<List<Step>> perfectClear(Way way, List<Piece> known, int made) {
        int needed = way.line().length() - made;
        Board board = way.rest().board();
        return Problem.allOn(board).stream()
                .filter(problem -> problem.piecesNeeded() == needed)
                .findFirst()
                .flatMap(problem ->
                        known.size() < needed ? Optional.of(List.<Placement>of()) : solver.solve(problem, known))
                .map(placements -> steps(board, placements));
    }

    private List<Step> steps(Board start, List<Placement> placements) {
        List<Step> steps = new ArrayList<>();
        Board board = start;
        for (Placement placement : placements) {
            Move move = generators
                    .moves(Position.of(generators.rules(), board, List.of(placement.piece())), new MovementLimit.Free())
                    .stream()
                    .filter(reached -> reached.covers(placement))
                    .findFirst()
                    .orElseThrow();
            steps.add(new Step(move, Optional.empty()));
            board = board.with(placement).withoutFullRows();
        }
        return steps;
    }
}
