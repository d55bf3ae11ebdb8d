package org.fangkuai.ui.result;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.engine.Counters;
import org.fangkuai.engine.Outcome;
import org.fangkuai.match.MatchScore;
import org.fangkuai.mode.Seats;
import org.fangkuai.rules.Time;
import org.fangkuai.session.GameResult;
import org.fangkuai.session.Unranked;
import org.fangkuai.session.ViewState;
import org.fangkuai.session.race.Ghost;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.i18n.Formats;

/**
 * The top of a result, and the text of its main button.
 *
 * @param value the statistic by which the game is ranked, or the score of a match
 * @param badge marks a personal best
 * @param notes how the game compares with the best one or with its ghost, and why it is not ranked
 */
record Headline(
        Message mode,
        Message outcome,
        String value,
        Optional<Message> badge,
        List<Message> notes,
        boolean celebrates,
        Message button) {

    static Headline of(ViewState view, Optional<Ghost> ghost) {
        return view.spec().seats().hasOpponents() ? ofRound(view) : ofGame(view, requireNonNull(view.result()), ghost);
    }

    private static Headline ofGame(ViewState view, GameResult result, Optional<Ghost> ghost) {
        Stat stat = result.ranking().stat();
        Outcome outcome = requireNonNull(view.game().outcome());
        Optional<Message> race = ghost.filter(any -> outcome == Outcome.FINISHED)
                .map(raced -> race(view.game().elapsed() - raced.time()));
        return new Headline(
                Formats.name(result.replay()),
                Message.of("state." + Names.of(outcome)),
                Formats.stat(stat, stat.value(view.game(), view.statistics())),
                badge(result),
                Stream.of(
                                result.unranked()
                                        .map(reason -> unranked(reason, view))
                                        .or(() -> earlierBest(result)),
                                race)
                        .flatMap(Optional::stream)
                        .toList(),
                result.beatsEarlierBest(),
                Message.of("state.again"));
    }

    private static Headline ofRound(ViewState view) {
        MatchScore score = view.playInfo().matchScore();
        Seats seats = view.spec().seats();
        boolean won = view.game().outcome() == Outcome.FINISHED;
        List<Integer> winners = view.boards().winners();
        int round = requireNonNull(view.result())
                .replay()
                .info()
                .roundOrFirst(seats.count())
                .number();
        Message outcome;
        if (winners.isEmpty()) {
            outcome = Message.of("match.drawn");
        } else if (seats.secondPerson().isPresent()) {
            outcome = Message.of(score.decided() ? "match.wonBy" : "match.roundWonBy", 1 + winners.get(0));
        } else {
            outcome = Message.of("match." + (score.decided() ? "match" : "round") + (won ? "Won" : "Lost"));
        }
        return new Headline(
                Message.of("category.and", view.setup().mode().name(), Message.of("match.firstTo", seats.firstTo())),
                outcome,
                IntStream.range(0, seats.count())
                        .mapToObj(seat -> Integer.toString(score.winsOf(seat)))
                        .collect(Collectors.joining(" : ")),
                Optional.empty(),
                List.of(score.forfeit()
                        .map(reason -> Message.of("match.forfeit", reason))
                        .orElse(Message.of(
                                "result.roundTime",
                                round,
                                Formats.stat(
                                        Stat.TIME, OptionalLong.of(view.game().elapsed()))))),
                score.decided() && (won || (seats.secondPerson().isPresent() && !winners.isEmpty())),
                Message.of(score.decided() ? "state.again" : "match.nextRound"));
    }

    private static Optional<Message> badge(GameResult result) {
        if (!result.isBest()) {
            return Optional.empty();
        }
        return Optional.of(
                result.earlierBest().isEmpty()
                        ? Message.of("result.firstBest")
                        : Message.of("result.newBest", margin(result)));
    }

    private static Optional<Message> earlierBest(GameResult result) {
        if (result.earlierBest().isEmpty()) {
            return Optional.empty();
        }
        String best = Formats.stat(result.ranking().stat(), result.earlierBest());
        if (result.value().equals(result.earlierBest())) {
            return Optional.of(Message.of("result.tied"));
        }
        return Optional.of(
                result.isBest() ? Message.of("result.bestWas", best) : Message.of("result.best", best, margin(result)));
    }

    private static Message margin(GameResult result) {
        Stat stat = result.ranking().stat();
        long margin = result.value().orElseThrow() - result.earlierBest().orElseThrow();
        Message size = stat.unit() == Stat.Unit.MILLISECONDS
                ? seconds(Math.abs(margin))
                : Message.verbatim(Formats.stat(stat, OptionalLong.of(Math.abs(margin))));
        return Message.of(margin < 0 ? "result.minus" : "result.plus", size);
    }

    private static Message race(long gap) {
        return gap == 0
                ? Message.of("race.tied")
                : Message.of(gap < 0 ? "race.won" : "race.lost", seconds(Math.abs(gap)));
    }

    /** Less than a second is given in thousandths, so that a narrow margin does not read as zero. */
    private static Message seconds(long time) {
        return Message.of(
                time < Time.SECOND ? "result.thousandths" : "result.tenths",
                (double) Math.max(time, Time.MILLISECOND) / Time.SECOND);
    }

    private static Message unranked(Unranked reason, ViewState view) {
        return Message.of("result.unranked." + Names.of(reason), view.game().remaining());
    }

    /** The lines and the pieces of a game, as one line of text. */
    static Message summary(ViewState view) {
        Counters counters = view.game().counters();
        return Message.of("result.summary", counters.lines(), counters.pieces());
    }
}
