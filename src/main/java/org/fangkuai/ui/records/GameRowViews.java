package org.fangkuai.ui.records;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.layout.Region;
import org.fangkuai.history.CategoryStats;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.history.ListedGame;
import org.fangkuai.history.Metric;
import org.fangkuai.history.RoundResult;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.replay.Entrant;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.ResultRow;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.kordamp.ikonli.feather.Feather;

/** Makes the rows of the top 10 and of the list of all games. */
record GameRowViews(Texts texts) {

    private static final int PODIUM = 3;
    private static final int MAX_FIGURES = 3;
    private static final int MAX_OPPONENTS = 3;

    /** A game at a place in the top 10 by a metric, with its other metrics beside it. */
    Region ranked(CategoryStats stats, Metric metric, HistoryEntry game, int place) {
        ResultRow.Tone tone =
                place == 1 ? ResultRow.Tone.FIRST : place <= PODIUM ? ResultRow.Tone.PODIUM : ResultRow.Tone.PLAIN;
        String name = game.info().name();
        ResultRow row = new ResultRow(
                ResultRow.badge(place), tone, name.isEmpty() ? date(game) : name, name.isEmpty() ? "" : date(game));

        row.addFigure(say("column.lines"), Formats.count(game.counts().lines()), /* wide= */ false);
        stats.metrics().stream()
                .filter(other -> !other.equals(metric))
                .limit(MAX_FIGURES)
                .forEach(other -> row.addFigure(
                        texts.say(MetricTexts.name(other)),
                        texts.say(MetricTexts.value(stats, other, game)),
                        other instanceof Metric.Result || other.unit() == Stat.Unit.COUNT));
        if (metric == Metric.Common.WINS) {
            row.addResult(say("records.wonIn"), time(game.counts()));
        } else {
            row.addResult(texts.say(MetricTexts.name(metric)), texts.say(MetricTexts.value(stats, metric, game)));
        }
        return row;
    }

    Region listed(ListedGame listed) {
        return listed.game().round().map(round -> match(listed, round)).orElseGet(() -> single(listed.game()));
    }

    private Region single(HistoryEntry game) {
        ResultRow row = switch (game.ending()) {
            case FINISHED -> row(Feather.FLAG, ResultRow.Tone.GOOD, game, Message.of("ending.finished"));
            case LOST -> row(Feather.CHEVRONS_UP, ResultRow.Tone.PLAIN, game, Message.of("ending.lost"));
            case ABANDONED -> row(Feather.MINUS, ResultRow.Tone.PLAIN, game, Message.of("ending.abandoned"));
        };
        HistoryEntry.Counts counts = game.counts();
        if (!game.isImported()) {
            row.addFigure(say("column.level"), Formats.count(counts.level()), /* wide= */ false);
        }
        row.addFigure(say("column.lines"), Formats.count(counts.lines()), /* wide= */ false);

        Stat ranking = Modes.setupOf(game.category()).spec().ranking().stat();
        if (ranking != Stat.SCORE) {
            row.addFigure(say("column.score"), Formats.count(counts.score()), /* wide= */ true);
        }
        if (ranking == Stat.SCORE || (ranking != Stat.STOPWATCH && game.result().isPresent())) {
            row.addFigure(say("column.elapsed"), time(counts), /* wide= */ true);
        }
        if (ranking == Stat.SCORE) {
            row.addResult(say("column.score"), Formats.count(counts.score()));
        } else if (game.result().isPresent()) {
            row.addResult(texts.say(Formats.name(ranking)), Formats.stat(ranking, game.result()));
        } else {
            row.addResult(say("column.elapsed"), time(counts));
        }
        return row;
    }

    private Region match(ListedGame listed, RoundResult round) {
        HistoryEntry last = listed.game();
        ResultRow row = switch (listed.ending()) {
            case FINISHED -> row(Feather.AWARD, ResultRow.Tone.GOOD, last, Message.of("match.won"));
            case LOST -> row(Feather.X, ResultRow.Tone.BAD, last, Message.of("match.lost"));
            case ABANDONED -> row(Feather.MINUS, ResultRow.Tone.PLAIN, last, Message.of("match.undecided"));
        };
        row.addFigure(say("column.lines"), Formats.count(listed.totals().lines()), /* wide= */ false);
        row.addFigure(say("column.elapsed"), time(listed.totals()), /* wide= */ true);
        row.addResult(
                texts.say(
                        round.isNumbered()
                                ? Message.of("match.roundCount", round.number())
                                : Message.of("match.singleRound")),
                round.entrants().size() > 2
                        ? place(round.placeInMatch(), round)
                        : round.wins().stream().map(String::valueOf).collect(Collectors.joining("–")));
        return row;
    }

    private String place(Optional<Integer> place, RoundResult round) {
        return place.map(known -> Message.of(
                        "match.placeOf",
                        Message.of("entrant.place", known),
                        round.entrants().size()))
                .map(texts::say)
                .orElse(Formats.UNKNOWN);
    }

    /** Names the opponents, or in a large room the first few. */
    private String opponents(RoundResult round) {
        List<String> names = Stream.concat(
                        round.opponents().stream(),
                        round.entrants().stream().skip(1).map(Entrant::label).map(texts::say))
                .toList();
        return names.size() <= MAX_OPPONENTS
                ? listOf(names)
                : texts.say(Message.of(
                        "match.andOthers",
                        listOf(names.subList(0, MAX_OPPONENTS - 1)),
                        names.size() - MAX_OPPONENTS + 1));
    }

    /** The name of one of our own modes already has the opponent. */
    private ResultRow row(Feather icon, ResultRow.Tone tone, HistoryEntry game, Message ending) {
        Message mode = Formats.name(game.category());
        String opponents = game.round().map(this::opponents).orElse("");
        Message title = opponents.isEmpty() ? mode : Message.of("match.against", mode, opponents);
        String note = Stream.of(texts.say(ending), date(game), game.info().name())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
        return new ResultRow(ResultRow.badge(icon), tone, texts.say(title), note);
    }

    private String listOf(List<String> names) {
        return names.stream()
                .reduce((left, right) -> texts.say(Message.of("match.names", left, right)))
                .orElse("");
    }

    private String date(HistoryEntry game) {
        return Formats.date(texts.language().getValue(), "format.dateTime", game.info());
    }

    private static String time(HistoryEntry.Counts counts) {
        return Formats.stat(Stat.Unit.TENTHS, OptionalDouble.of((double) counts.elapsed()));
    }

    private String say(String key) {
        return texts.say(Message.of(key));
    }
}
