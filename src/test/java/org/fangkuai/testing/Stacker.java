package org.fangkuai.testing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.fangkuai.board.Board;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.rules.Button;

/**
 * A simple player for tests. It tries each rotation and column on a copy of the game, and keeps the stack low and free
 * of holes.
 */
public final class Stacker {
    private Stacker() {}

    /** Plays until the game is over, or the condition holds. */
    public static GameDriver playUntil(GameDriver driver, Predicate<Snapshot> enough) {
        while (!driver.keys("next").now().isOver() && !enough.test(driver.now())) {
            driver.keys(bestKeys(driver.now()));
        }
        return driver;
    }

    public static String bestKeys(Snapshot game) {
        boolean drops = game.rules().buttons().contains(Button.DROP);
        String gap = drops ? " " : " 17ms ";
        List<String> tries = new ArrayList<>();
        for (int rotations = 0; rotations < 4; rotations++) {
            for (int columns = -5; columns <= 5; columns++) {
                String shifts = ((columns < 0 ? "left" : "right") + gap).repeat(Math.abs(columns));
                tries.add(("cw" + gap).repeat(rotations) + shifts + (drops ? "drop" : "+down 900ms -down"));
            }
        }
        Map<String, Double> costs = new HashMap<>();
        tries.forEach(keys -> costs.put(keys, cost(new GameDriver(new Game(game)).keys(keys))));
        return Collections.min(tries, Comparator.comparing(costs::get));
    }

    /** Scores the board after the lock by Pierre Dellacherie's features. Lower is better. */
    private static double cost(GameDriver tried) {
        List<Event.Locked> locks = tried.events(Event.Locked.class);
        if (locks.isEmpty() || tried.now().outcome() == Outcome.LOST) {
            return Double.MAX_VALUE;
        }
        Event.Locked lock = locks.get(0);
        Board board = lock.lock().board();
        double cost = lock.piece().bottom()
                + lock.piece().shape().height() / 2.0
                - 2.0 * lock.clear().lines();
        for (int x = 0; x <= Board.WIDTH; x++) {
            boolean covered = false;
            int depth = 0;
            for (int y = 21; y >= 0; y--) {
                boolean free = board.isFree(x, y);
                depth = free && !board.isFree(x - 1, y) && !board.isFree(x + 1, y) ? depth + 1 : 0;
                cost += depth
                        + count(free != board.isFree(x - 1, y))
                        + count(free != board.isFree(x, y - 1))
                        + 4 * count(free && covered);
                covered |= !free;
            }
        }
        return cost;
    }

    private static int count(boolean condition) {
        return condition ? 1 : 0;
    }
}
