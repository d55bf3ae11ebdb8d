package org.fangkuai.replay.format;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.mode.Opponent;
import org.fangkuai.replay.Entrant;

/** Reads and writes who played each seat of a round in a room. */
final class EntrantCodec {
    private static final List<Optional<Opponent>> BOTS = List.of(
            Optional.empty(),
            Optional.of(Opponent.NOVICE),
            Optional.of(Opponent.CASUAL),
            Optional.of(Opponent.SKILLED),
            Optional.of(Opponent.EXPERT),
            Optional.of(Opponent.MASTER),
            Optional.of(Opponent.PROGRAM));

    private EntrantCodec() {}

    static ByteWriter write(List<Entrant> entrants) {
        ByteWriter out = new ByteWriter();
        for (Entrant entrant : entrants) {
            out.number(entrant.id())
                    .text(entrant.name())
                    .number(BOTS.indexOf(entrant.bot()))
                    .number(entrant.place());
        }
        return out;
    }

    static List<Entrant> read(ByteReader in, int seats) {
        List<Entrant> entrants = Stream.generate(
                        () -> new Entrant(in.integer(Integer.MAX_VALUE), in.text(), in.oneOf(BOTS), in.integer(seats)))
                .limit(seats)
                .toList();
        if (entrants.stream().map(Entrant::id).distinct().count() < seats) {
            throw in.damaged();
        }
        return entrants;
    }
}
