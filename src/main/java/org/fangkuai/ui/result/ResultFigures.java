package org.fangkuai.ui.result;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.session.ViewState;
import org.fangkuai.session.result.Totals;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Formats;

/** Chooses the figures of a finished game, and compares them with the player's earlier games. */
final class ResultFigures {
    private static final int MAX_STATS = 3;

    /** These say little once a game is over, or follow from the rest of the result. */
    private static final Set<Stat> LEFT_OUT = EnumSet.of(Stat.PIECES, Stat.BURNS, Stat.TIME, Stat.LEVEL);

    private final ModeSpec spec;
    private final List<Totals> seats;
    private final Totals own;
    private final List<Totals> earlier;

    ResultFigures(ViewState view, List<Totals> earlier) {
        spec = view.spec();
        seats = IntStream.range(0, view.boards().seats())
                .mapToObj(seat -> new Totals(
                        view.boards().board(seat), view.allStatistics().of(seat)))
                .toList();
        own = seats.get(view.seat());
        this.earlier = own.pieces() == 0 ? List.of() : earlier;
    }

    /** A mode that counts neither finesse nor more than one detail during play gets a short result. */
    static boolean isShort(ModeSpec spec) {
        return !spec.hud().shows(HudSpec.Extra.FINESSE) && spec.hud().details().size() <= 1;
    }

    /** The accuracies are those of this game and of the earlier ones, as far as they have been reviewed. */
    List<Figure> with(OptionalDouble accuracy, OptionalDouble earlierAccuracy) {
        if (isShort(spec)) {
            return List.of(
                    count("stat.lines", totals -> totals.game().counters().lines()), of(Stat.LEVEL), of(Stat.TIME));
        }
        List<Figure> figures = new ArrayList<>();
        if (spec.seats().hasOpponents()) {
            figures.addAll(List.of(
                    of(Stat.PPS),
                    of(Stat.APM),
                    count("result.attack", totals -> totals.game().counters().attack())));
        } else {
            stats().forEach(stat -> figures.add(of(stat)));
        }
        figures.add(figure(
                Message.of("result.accuracy"),
                Optional.of(Message.of("insights.explain.accuracy")),
                Stat.Unit.SHARE,
                List.of(accuracy),
                earlierAccuracy,
                1));
        return figures;
    }

    private List<Stat> stats() {
        Stream<Stat> ofAnyMode = spec.hud().shows(HudSpec.Extra.FINESSE)
                ? Stream.of(Stat.PPS, Stat.FINESSE_FAULTS, Stat.KPP)
                : Stream.of(Stat.PPS, Stat.TIME);
        return Stream.concat(spec.hud().details().stream().filter(stat -> !LEFT_OUT.contains(stat)), ofAnyMode)
                .map(stat -> stat.overAGame().orElse(stat))
                .filter(stat -> stat != spec.ranking().stat()
                        && (own.pieces() == 0 || own.of(stat).isPresent()))
                .distinct()
                .limit(MAX_STATS)
                .toList();
    }

    /** Finesse faults grow with a game's length, so their average is scaled to the same number of pieces. */
    private Figure of(Stat stat) {
        OptionalDouble average = earlier.stream()
                .filter(game -> game.pieces() > 0)
                .flatMapToDouble(game -> game.of(stat).stream()
                        .map(value -> stat == Stat.FINESSE_FAULTS ? value * own.pieces() / game.pieces() : value))
                .average();
        return figure(
                Formats.name(stat),
                Formats.explanation(stat),
                stat.unit(),
                seats.stream().map(seat -> seat.of(stat)).toList(),
                average,
                direction(stat));
    }

    /** A drought is luck, so it is neither better nor worse. */
    private static int direction(Stat stat) {
        return switch (stat) {
            case KPP, FINESSE_FAULTS -> -1;
            case LONGEST_DROUGHT -> 0;
            default -> 1;
        };
    }

    private Figure count(String nameKey, Function<Totals, Integer> count) {
        return figure(
                Message.of(nameKey),
                Optional.empty(),
                Stat.Unit.COUNT,
                seats.stream().map(seat -> OptionalDouble.of(count.apply(seat))).toList(),
                earlier.stream().mapToInt(count::apply).average(),
                1);
    }

    /** {@code direction} is 1 if a higher value is better, -1 if a lower one is, and 0 if neither is. */
    private static Figure figure(
            Message name,
            Optional<Message> explanation,
            Stat.Unit unit,
            List<OptionalDouble> values,
            OptionalDouble average,
            int direction) {
        List<String> texts =
                values.stream().map(value -> Formats.stat(unit, value)).toList();
        if (values.get(0).isEmpty() || average.isEmpty()) {
            return new Figure(name, explanation, texts, Message.NONE, Figure.Trend.NEITHER);
        }
        double change = values.get(0).getAsDouble() - average.getAsDouble();
        String size = Formats.stat(
                unit, OptionalDouble.of(unit == Stat.Unit.COUNT ? Math.rint(Math.abs(change)) : Math.abs(change)));
        if (size.equals(Formats.stat(unit, OptionalDouble.of(0)))) {
            return new Figure(name, explanation, texts, Message.of("result.average"), Figure.Trend.NEITHER);
        }
        return new Figure(
                name,
                explanation,
                texts,
                Message.of("result.onAverage", Message.of(change < 0 ? "result.minus" : "result.plus", size)),
                Figure.Trend.of(change * direction));
    }
}
