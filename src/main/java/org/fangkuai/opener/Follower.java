package org.fangkuai.opener;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Shape;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.replay.PlayedMove;

/** Finds the opener that some moves follow from an empty board, and where they leave it. */
final class Follower {
    private static final Comparator<LineMatch> FURTHEST_FIRST = Comparator.comparingInt(
                    (LineMatch match) -> -match.moves().size())
            .thenComparingInt(match -> -match.matched())
            .thenComparing(LineMatch::result);

    private final List<PlacedPiece> placed;
    private final List<LineMatch> matches;

    Follower(List<Opener> openers, List<PlayedMove> moves) {
        placed = PlacedPiece.allOf(moves);
        matches = openers.stream()
                .flatMap(opener -> opener.lines().stream().map(line -> LineMatch.of(opener, line, placed)))
                .sorted(FURTHEST_FIRST)
                .toList();
    }

    Optional<Attempt> attempt() {
        return matches.stream()
                .findFirst()
                .filter(LineMatch::isClear)
                .map(best -> best.result() == Attempt.Result.LEFT
                        ? left(best)
                        : new Attempt(
                                best.opener(), best.line().mirrored(), best.moves(), best.result(), Optional.empty()));
    }

    /** A piece in its right place still leaves the book if it comes too early, and shuts another piece out. */
    private Attempt left(LineMatch best) {
        Snapshot game = placed.get(best.end()).move().before().game();
        MoveGenerators generators =
                new MoveGenerators(game.rules(), game.liveSettings().handling().kicks());
        int index = best.end();
        while (index > 0 && openLines(best, index, generators).noneMatch(Construction::canFinishBag)) {
            index--;
        }
        PlayedMove move = placed.get(index).move();
        Attempt.Departure departure = new Attempt.Departure(
                move.number(),
                best.before(index, placed, generators).left().get(0).bag(),
                bookMove(best, index, generators));
        return new Attempt(
                best.opener(),
                best.line().mirrored(),
                best.moves().stream()
                        .filter(kept -> kept.number() < move.number())
                        .toList(),
                Attempt.Result.LEFT,
                Optional.of(departure));
    }

    private Optional<Move> bookMove(LineMatch best, int index, MoveGenerators generators) {
        Position position = placed.get(index).move().position();
        Stream<Piece> offered = Stream.concat(position.queue().stream().limit(1), position.alternative().stream())
                .map(Shape::piece);
        return Stream.concat(Stream.of(placed.get(index).part().piece()), offered)
                .distinct()
                .flatMap(piece -> openLines(best, index, generators).flatMap(line -> line.options(piece).stream()))
                .filter(option -> option.next().canFinishBag())
                .findFirst()
                .map(option ->
                        position.moveTo(option.move().placement(), option.move().spin()));
    }

    /** The lines of the best match's opener that the player could still choose before a move. */
    private Stream<Construction> openLines(LineMatch best, int index, MoveGenerators generators) {
        return matches.stream()
                .filter(match -> match.opener().id().equals(best.opener().id())
                        && match.line().mirrored() == best.line().mirrored()
                        && match.end() >= index)
                .map(match -> match.before(index, placed, generators))
                .filter(line -> !line.left().isEmpty());
    }
}
