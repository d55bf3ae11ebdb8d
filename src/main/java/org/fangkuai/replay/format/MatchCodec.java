package org.fangkuai.replay.format;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fangkuai.match.MatchRound;
import org.fangkuai.replay.Figures;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Names;

/** Reads and writes a game's {@link MatchRound} and its {@link Figures}. */
final class MatchCodec {

    private static final int MAX_ROUNDS = 1_000_000;
    private static final int MAX_STATS = 100;

    private MatchCodec() {}

    static ByteWriter write(MatchRound round) {
        ByteWriter out = new ByteWriter().number(round.match()).number(round.number());
        round.winsBefore().forEach(out::number);
        return out;
    }

    static MatchRound readRound(ByteReader in, int seats) {
        long match = in.anyNumber();
        int number = in.integer(MAX_ROUNDS);
        if (number == 0) {
            throw in.damaged();
        }
        return new MatchRound(
                match,
                number,
                Stream.generate(() -> in.integer(number - 1)).limit(seats).toList());
    }

    static ByteWriter write(Figures figures) {
        ByteWriter out = new ByteWriter().number(figures.winners().size());
        figures.winners().forEach(out::number);
        out.flag(figures.givenUp()).number(figures.stats().size());
        new TreeMap<>(figures.stats())
                .forEach((stat, value) -> out.text(Names.of(stat)).number(Double.doubleToLongBits(value)));
        return out;
    }

    /** A statistic that only a newer version knows is skipped. */
    static Figures readFigures(ByteReader in, int seats) {
        List<Integer> winners = Stream.generate(() -> in.integer(seats - 1))
                .limit(in.integer(seats))
                .toList();
        boolean givenUp = in.flag();

        Map<Stat, Double> stats = new EnumMap<>(Stat.class);
        for (int left = in.integer(MAX_STATS); left > 0; left--) {
            Optional<Stat> stat = Stat.named(in.text());
            double value = Double.longBitsToDouble(in.number(Double.doubleToLongBits(Long.MAX_VALUE)));
            stat.ifPresent(known -> stats.put(known, value));
        }
        return new Figures(stats, winners, givenUp);
    }
}
