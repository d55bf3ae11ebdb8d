package org.fangkuai.coach;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Piece;
import org.fangkuai.text.Message;

/** Says which of the pieces that follow a move suffers from it, and how. */
final class Sequel {
    private final Continuation played;
    private final Continuation better;
    private final boolean wantsSpins;
    private final boolean wantsQuads;

    Sequel(MovePair pair) {
        played = pair.playedLine().asLongAs(pair.betterLine());
        better = pair.betterLine().asLongAs(pair.playedLine());
        wantsSpins = pair.wantsSpins();
        wantsQuads = pair.wantsQuads();
    }

    /** Names a piece in sight that loses its clear, or is forced to do harm. */
    Optional<Message> pieceThatSuffers() {
        return lostClear()
                .or(() -> suffers("sequel.burn", step -> wantsQuads && step.burns()))
                .or(this::hole);
    }

    Message describe() {
        return pieceThatSuffers()
                .or(() -> wantsSpins ? slot() : Optional.empty())
                .or(this::fit)
                .orElseGet(this::stack);
    }

    /** Names the first spin or quad that only the better line has. */
    Optional<Message> lostClear() {
        return Stream.<Predicate<PlacementAnalysis>>of(
                        step -> wantsSpins && step.spins(), step -> wantsQuads && step.lines() == 4)
                .flatMap(kind -> surplus(better, played, kind).stream())
                .min(Integer::compare)
                .map(index -> {
                    PlacementAnalysis step = better.steps().get(index);
                    return Message.of(
                            step.spins() ? "sequel.noSpin" : "sequel.noQuad",
                            index,
                            step.piece().name());
                });
    }

    private Optional<Message> suffers(String key, Predicate<PlacementAnalysis> bad) {
        return surplus(played, better, bad)
                .map(index ->
                        Message.of(key, index, played.steps().get(index).piece().name()));
    }

    private Optional<Message> hole() {
        return suffers("sequel.hole", step -> !step.covered().isEmpty())
                .filter(any -> played.last().holes() > better.last().holes());
    }

    private Optional<Message> slot() {
        return PlacementAnalysis.slot(better.last().after())
                .filter(any -> PlacementAnalysis.slot(played.last().after()).isEmpty())
                .map(slot -> Message.of("sequel.noSlot", better.steps().size(), MoveText.columns(slot.cells())));
    }

    private Optional<Message> fit() {
        return Piece.ALL.stream()
                .filter(piece ->
                        !played.first().hasPlaceFor(piece) && better.first().hasPlaceFor(piece))
                .findFirst()
                .map(piece -> Message.of("sequel.noFit", piece.name()));
    }

    private Message stack() {
        PlacementAnalysis own = played.last();
        PlacementAnalysis other = better.last();
        int pieces = played.steps().size();
        if (own.after().height() > other.after().height()) {
            return Message.of(
                    "sequel.higher", pieces, own.after().height(), other.after().height());
        }
        return own.unevenness() > other.unevenness()
                ? Message.of("sequel.rougher", pieces, own.unevenness(), other.unevenness())
                : Message.of("sequel.unclear");
    }

    /** Returns the index of the first step at which one line has done something more often than the other does in all. */
    private static Optional<Integer> surplus(Continuation more, Continuation fewer, Predicate<PlacementAnalysis> test) {
        return IntStream.range(0, more.steps().size())
                .boxed()
                .filter(index -> test.test(more.steps().get(index)))
                .skip(fewer.steps().stream().filter(test).count())
                .findFirst();
    }
}
