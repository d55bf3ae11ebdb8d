package org.fangkuai.match;

import java.util.List;
import java.util.stream.Stream;

/** Decides whose board an attack goes to. */
@FunctionalInterface
public interface GarbageRouter {
    /** Attacks go to the next seat that is still playing, wrapping around after the last seat. */
    GarbageRouter NEXT_SEAT =
            (sender, opponents) -> Stream.concat(opponents.stream().filter(seat -> seat > sender), opponents.stream())
                    .limit(1)
                    .toList();

    /** Attacks go nowhere, as in a single game or a race. */
    GarbageRouter NONE = (sender, opponents) -> List.of();

    /** Chooses the targets from the other seats that are still playing, which are given in ascending order. */
    List<Integer> targets(int sender, List<Integer> opponents);
}
