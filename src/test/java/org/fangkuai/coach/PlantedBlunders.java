package org.fangkuai.coach;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.position.Move;
import org.fangkuai.replay.Replay;

/**
 * A bot game in which a move that covers holes is sometimes played although a clean move was available.
 *
 * @param blunders the numbers of those moves
 */
public record PlantedBlunders(Replay replay, Set<Integer> blunders) {
    private static final int EVERY = 9;

    public static PlantedBlunders play(GameSetup setup, long seed, int pieces, int steps) {
        ScriptedPlayer player = new ScriptedPlayer(setup.gameStart(seed));
        Random random = new Random(seed);
        Set<Integer> blunders = new TreeSet<>();
        for (int number = 1; number <= pieces && !player.now().isOver(); number++) {
            Move move = player.botsMove(steps);
            if (number % EVERY == 0 && player.holesMadeBy(move) <= 0) {
                List<Move> covering = player.moves().stream()
                        .filter(other -> player.holesMadeBy(other) > 0 && player.canPlay(other))
                        .toList();
                if (!covering.isEmpty()) {
                    move = covering.get(random.nextInt(covering.size()));
                    blunders.add(number);
                }
            }
            player.play(move);
        }
        return new PlantedBlunders(player.replay(), blunders);
    }
}
