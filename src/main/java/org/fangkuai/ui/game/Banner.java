package org.fangkuai.ui.game;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fangkuai.engine.Outcome;
import org.fangkuai.input.Action;
import org.fangkuai.input.KeyBindings;
import org.fangkuai.match.MatchScore;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.session.GameResult;
import org.fangkuai.session.ViewState;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.KeyNames;

/**
 * The texts that are shown over the board while a game is ready, paused or over.
 *
 * @param result the statistic by which a finished game is ranked, or the score of a match
 * @param keyHint names the keys that do the same as the button
 */
record Banner(
        Message title, Optional<String> result, Message note, boolean celebrates, Message button, Message keyHint) {

    /** Returns the banner to show, or empty while the game is running. */
    static Optional<Banner> of(ViewState view, KeyBindings keys, boolean escapeEnds, Message pauseNote) {
        return switch (view.status()) {
            case READY -> Optional.of(ready(view.setup(), keys));
            case PAUSED -> Optional.of(paused(keys, escapeEnds, pauseNote));
            case OVER ->
                Optional.of(
                        view.spec().seats().hasOpponents()
                                ? roundOver(view, keys)
                                : over(view, requireNonNull(view.result()), keys));
            case PLAYING, RESUMING, REPLAYING, STILL -> Optional.empty();
        };
    }

    private static Banner ready(GameSetup setup, KeyBindings keys) {
        Message summary = setup.mode().summary();
        Message note = setup.seed().isPresent()
                ? Message.of(
                        "state.withSeed", summary, Long.toString(setup.seed().getAsLong()))
                : summary;
        return new Banner(
                setup.mode().name(), Optional.empty(), note, false, Action.START.label(), press(keys, Action.START));
    }

    private static Banner paused(KeyBindings keys, boolean escapeEnds, Message note) {
        return new Banner(
                Message.of("state.paused"),
                Optional.empty(),
                escapeEnds ? Message.of("state.escapeEnds") : note,
                false,
                Message.of("state.resume"),
                press(keys, escapeEnds ? Action.START : Action.PAUSE));
    }

    private static Banner over(ViewState view, GameResult result, KeyBindings keys) {
        Stat stat = result.ranking().stat();
        String value = Formats.stat(stat, stat.value(view.game(), view.statistics()));
        return new Banner(
                Message.of("state." + Names.of(requireNonNull(view.game().outcome()))),
                Optional.of(value),
                comparison(view, result),
                result.beatsEarlierBest(),
                Message.of("state.again"),
                press(keys, Action.START));
    }

    private static Banner roundOver(ViewState view, KeyBindings keys) {
        MatchScore matchScore = view.playInfo().matchScore();
        boolean won = view.game().outcome() == Outcome.FINISHED;
        boolean drawn = view.boards().winners().isEmpty();
        Message title = view.setup().spec().seats().secondPerson().isPresent()
                ? Message.of(
                        matchScore.decided() ? "match.wonBy" : "match.roundWonBy",
                        1 + view.boards().winners().stream().findFirst().orElse(0))
                : Message.of("match." + (matchScore.decided() ? "match" : "round") + (won ? "Won" : "Lost"));
        return new Banner(
                drawn ? Message.of("match.drawn") : title,
                Optional.of(IntStream.range(0, view.boards().seats())
                        .mapToObj(seat -> Integer.toString(matchScore.winsOf(seat)))
                        .collect(Collectors.joining(" : "))),
                matchScore
                        .forfeit()
                        .map(reason -> Message.of("match.forfeit", reason))
                        .orElse(Message.of(
                                "match.firstTo", view.setup().spec().seats().firstTo())),
                won && matchScore.decided(),
                Message.of(matchScore.decided() ? "state.again" : "match.nextRound"),
                press(keys, Action.START));
    }

    private static Message comparison(ViewState view, GameResult result) {
        if (!result.replay().ranked()) {
            return Message.of("result.unranked");
        }
        if (result.ranking().needsGoal() && result.value().isEmpty()) {
            return Message.of("result.rowsToGo", view.game().goal().remaining(view.game()));
        }
        if (result.earlierBest().isEmpty()) {
            return Message.of(
                    "result.summary",
                    view.game().counters().lines(),
                    view.game().counters().pieces());
        }
        String earlier = Formats.stat(result.ranking().stat(), result.earlierBest());
        return Message.of(result.isBest() ? "result.newBest" : "result.best", earlier);
    }

    private static Message press(KeyBindings keys, Action action) {
        return KeyNames.anyOf(keys.keysOf(action))
                .map(names -> Message.of("state.press", names))
                .orElse(Message.NONE);
    }
}
