package org.fangkuai.ui.review;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.fangkuai.coach.MatchCourse;
import org.fangkuai.match.Playable;
import org.fangkuai.replay.Entrant;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.MoveList;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.session.ReplaySession;
import org.fangkuai.session.ViewState;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Formats;

/** A game with all that its review needs and that takes a while to work out. */
public record ReviewedGame(GameRecord game, List<PlayedMove> moves, Optional<MatchCourse> course) {
    public static ReviewedGame of(GameRecord game) {
        List<PlayedMove> moves = game.moves();
        return new ReviewedGame(game, moves, MatchCourse.of(game, moves));
    }

    /** The course of a round in which the boards attack each other. A race has none. */
    Optional<MatchCourse> battle() {
        return course.filter(any -> game.gameStart().setup().spec().seats().hasGarbage());
    }

    /** The seat of the opponent who is shown: the first, or in a room the one with the best place. */
    int rival() {
        List<Entrant> entrants = game.entrants();
        return IntStream.range(1, entrants.size())
                .boxed()
                .min(Comparator.comparing(seat -> entrants.get(seat).place()))
                .orElse(1);
    }

    /** The board of the rival when a move began. */
    Optional<ViewState> opponentAt(int index) {
        return course.map(known ->
                        known.atMoves().stream().skip(index).findFirst().orElse(known.end()))
                .map(boards -> ReplaySession.still(game, boards).atSeat(rival()));
    }

    /** An imported game or a round in a room may be anyone's, so its title is its player, and its mode goes beside the menus. */
    boolean namesPlayer() {
        return game instanceof MoveList ? !game.info().name().isEmpty() : game.hasOtherSides();
    }

    Message title() {
        Message player = game.entrants().stream()
                .findFirst()
                .map(Entrant::label)
                .orElse(Message.verbatim(game.info().name()));
        Message name = namesPlayer() ? player : Formats.name(game);
        return game.info()
                .round()
                .map(round -> Message.of("category.and", name, Message.of("match.roundNumber", round.number())))
                .orElse(name);
    }

    /** Where each move lies on a graph, from 0 to 1. A match goes by time, so that its attack can be read as a rate. */
    List<Double> positions() {
        ToDoubleFunction<PlayedMove> place =
                move -> course.isPresent() ? move.before().game().elapsed() : move.number() - 1;
        double last = Math.max(
                1,
                course.map(known ->
                                (double) known.end().board(Playable.FIRST_SEAT).elapsed())
                        .orElse(moves.size() - 1.0));
        return moves.stream()
                .map(move -> Math.min(1, place.applyAsDouble(move) / last))
                .toList();
    }
}
