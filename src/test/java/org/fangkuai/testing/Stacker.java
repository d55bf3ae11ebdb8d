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

/** A plain player for tests. It tries each turn and column on a copy of the game, and keeps the stack low and whole. */
public final class Stacker {
    private Stacker() {}

    /** Plays until the game is over, or the condition holds. */
    public static GameDriver playUntil(GameDriver play, Predicate<Snapshot> enough) {
        while (!play.keys("next").now().isOver() && !enough.test(play.now())) {
            play.keys(bestKeys(play.now()));
        }
        return play;
    }

    public static String bestKeys(Snapshot game) {
        boolean drops = game.rules().buttons().contains(Button.DROP);
        String gap = drops ? " " : " 17ms ";
        List<String> tries = new ArrayList<>();
        for (int turns = 0; turns < 4; turns++) {
            for (int columns = -5; columns <= 5; columns++) {
                String shifts = ((columns < 0 ? "left" : "right") + gap).repeat(Math.abs(columns));
                tries.add(("cw" + gap).repeat(turns) + shifts + (drops ? "drop" : "+down 900ms -down"));
            }
        }
        Map<String, Double> costs = new HashMap<>();
        tries.forEach(keys -> costs.put(keys, cost(new GameDriver(new Game(game)).keys(keys))));
        return Collections.min(tries, Comparator.comparing(costs::get));
    }

    /** Pierre Dellacherie's features, judged on the well as the lock left it. */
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

    private static int count(boolean fact) {
        return fact ? 1 : 0;
    }
}
