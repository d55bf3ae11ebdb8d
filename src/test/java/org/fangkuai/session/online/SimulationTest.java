package org.fangkuai.session.online;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.EnumMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SimulationTest {
    private static final int ROUNDS_PER_ROOM = 4;
    private static final int ROOMS = Boolean.getBoolean("long.tests") ? 1000 : 10;

    @Test
    void everyClientSpectatorAndReplayAgreesWithTheServer() {
        Map<SimulatedRoom.Tally, Integer> tallies = new EnumMap<>(SimulatedRoom.Tally.class);
        for (int seed = 1; seed <= ROOMS; seed++) {
            SimulatedRoom room = new SimulatedRoom(seed, tallies);
            for (int round = 1; round <= ROUNDS_PER_ROOM; round++) {
                assertThatCode(room::playRound)
                        .as("seed %d, round %d", seed, round)
                        .doesNotThrowAnyException();
            }
        }
        System.out.println(tallies);
        assertThat(tallies)
                .containsOnlyKeys(SimulatedRoom.Tally.values())
                .allSatisfy((tally, count) -> assertThat(count).as("%s", tally).isPositive());
    }
}
