package org.fangkuai.learn.opener;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Piece;
import org.fangkuai.opener.BookPiece;
import org.fangkuai.opener.Construction;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.solver.ShapePart;

/** One attempt at an opener, with the pieces that have been dealt for it so far. */
public final class DrillRound {
    /** The lines that fit the moves so far. The first is the one that the outline and the plan follow. */
    final List<Way> ways;

    final List<Planner.Step> plan;
    /** The state of the generator that shuffles the next bag, or empty if no more pieces will come. */
    final OptionalLong random;

    private final Position position;
    private final List<Piece> dealt;
    private final List<Move> played;

    private DrillRound(
            List<Way> ways,
            List<Planner.Step> plan,
            OptionalLong random,
            Position position,
            List<Piece> dealt,
            List<Move> played) {
        this.ways = List.copyOf(ways);
        this.plan = List.copyOf(plan);
        this.random = random;
        this.position = position;
        this.dealt = List.copyOf(dealt);
        this.played = List.copyOf(played);
    }

    /** A round in which no piece has been dealt yet. */
    static DrillRound of(List<Way> ways, RuleSet rules, OptionalLong random) {
        Position position = Position.of(rules, ways.get(0).rest().board(), List.of());
        return new DrillRound(ways, List.of(), random, position, List.of(), List.of());
    }

    /** The round with more pieces in its queue. It has no plan yet. */
    DrillRound plus(List<Piece> pieces, OptionalLong nextRandom) {
        Position longer = position;
        for (Piece piece : pieces) {
            longer = longer.plus(position.rules().rotation().spawnShape(piece));
        }
        return new DrillRound(
                ways,
                List.of(),
                nextRandom,
                longer,
                Stream.concat(dealt.stream(), pieces.stream()).toList(),
                played);
    }

    /** The round after a move, with the ways that the move fits, of which there may be none. It has no plan yet. */
    DrillRound after(Move move, List<Way> fitting) {
        return new DrillRound(
                fitting,
                List.of(),
                random,
                position.play(move),
                dealt,
                Stream.concat(played.stream(), Stream.of(move)).toList());
    }

    DrillRound following(Way way, List<Planner.Step> steps) {
        List<Way> reordered =
                Stream.concat(Stream.of(way), ways.stream()).distinct().toList();
        return new DrillRound(reordered, steps, random, position, dealt, played);
    }

    public Position position() {
        return position;
    }

    /** Every piece since the start, placed or not. */
    public List<Piece> dealt() {
        return dealt;
    }

    public List<Move> played() {
        return played;
    }

    /** Whether the payoff has been played. */
    public boolean isBuilt() {
        return ways.get(0).isFinished();
    }

    /** The bag whose picture is being built, counting from 1, or empty if only a perfect clear is left. */
    public Optional<Integer> bag() {
        return ways.get(0).rest().left().stream().findFirst().map(BookPiece::bag);
    }

    /** A move that carries the opener on. There is one until the round is built. */
    public Move nextMove() {
        Move move = plan.get(0).move();
        return position.moveTo(move.placement(), move.spin());
    }

    /** The places of this bag's pieces, and of any later piece that the queue forces in before them. */
    public List<ShapePart> outline() {
        Construction rest = ways.get(0).rest();
        List<BookPiece> planned =
                plan.stream().flatMap(step -> step.piece().stream()).toList();
        int lastDue = IntStream.range(0, planned.size())
                .filter(index -> rest.isDue(planned.get(index)))
                .max()
                .orElse(planned.size());
        return rest.left().stream()
                .filter(piece ->
                        rest.isDue(piece) || planned.subList(0, lastDue).contains(piece))
                .map(rest::onBoard)
                .toList();
    }
}
