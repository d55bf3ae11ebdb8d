package org.fangkuai.coach;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.position.Move;
import org.fangkuai.replay.Replay;

/**
 * A game of the bot's, in which now and then a move that covers holes is played although a clean one was there.
 *
 * @param blunders the numbers of those moves
 */
public record PlantedBlunders(Replay replay, Set<Integer> blunders) {
    private static final int EVERY = 9;

    public static PlantedBlunders play(GameSetup setup, long seed, int pieces, int steps) {
        ScriptedPlayer pupil = new ScriptedPlayer(setup.gameStart(seed));
        Random random = new Random(seed);
        Set<Integer> blunders = new TreeSet<>();
        for (int number = 1; number <= pieces && !pupil.now().isOver(); number++) {
            Move move = pupil.botsMove(steps);
            if (number % EVERY == 0 && pupil.holesMadeBy(move) <= 0) {
                List<Move> covering = pupil.moves().stream()
                        .filter(other -> pupil.holesMadeBy(other) > 0 && pupil.canPlay(other))
                        .toList();
                if (!covering.isEmpty()) {
                    move = covering.get(random.nextInt(covering.size()));
                    blunders.add(number);
                }
            }
            pupil.play(move);
        }
        return new PlantedBlunders(pupil.replay(), blunders);
    }
}
