package org.fangkuai.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.fangkuai.coach.Coach;
import org.fangkuai.coach.Fault;
import org.fangkuai.coach.PoorMove;
import org.fangkuai.coach.Reason;
import org.fangkuai.coach.Style;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.testing.GameDriver;

/** Puts each kind of {@link PoorMove} into good games, and prints how many the coach marks down for the right reason. */
public final class PoorMoves {
    private static final int PIECES = 70;
    private static final int EACH_KIND = 100;

    private PoorMoves() {}

    /** The arguments are the first seed and the last. */
    public static void main(String[] arguments) {
        List<PlayedMove> moves =
                new ArrayList<>(LongStream.rangeClosed(Long.parseLong(arguments[0]), Long.parseLong(arguments[1]))
                        .mapToObj(seed -> (seed % 2 == 0 ? Style.QUADS : Style.STRONG).play(seed, PIECES))
                        .flatMap(game -> game.moves().stream())
                        .toList());
        Random random = new Random(0);
        Collections.shuffle(moves, random);
        Coach coach = new Coach(GameDriver.setup("zen"));
        for (PoorMove kind : PoorMove.values()) {
            List<Optional<Fault>> faults = moves.stream()
                    .flatMap(move -> kind.insteadOf(move, random).stream())
                    .limit(EACH_KIND)
                    .map(move -> coach.judge(move).reason().map(Reason::fault))
                    .toList();
            System.out.printf(
                    "%s: %d of %d for the right reason. All reasons: %s%n",
                    kind,
                    faults.stream()
                            .flatMap(Optional::stream)
                            .filter(kind::isExplainedBy)
                            .count(),
                    faults.size(),
                    faults.stream()
                            .collect(Collectors.groupingBy(
                                    fault -> fault.map(Fault::id).orElse("none"), Collectors.counting())));
        }
    }
}
