package org.fangkuai.coach;

import java.util.List;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Strategy;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.PlayedMove;

/** Reviews whole games on the calling thread. */
public final class Reviewer {
    private Reviewer() {}

    public static Review of(GameRecord game) {
        return of(game, game.gameStart().setup().spec().strategy());
    }

    public static Review of(GameRecord game, Strategy goal) {
        GameSetup setup = game.gameStart().setup();
        List<PlayedMove> moves = game.moves();
        Coach coach = new Coach(setup, goal);
        Plans plans = Plans.of(setup, goal, moves);
        return new Review(moves.stream().map(move -> coach.judge(move, plans)).toList());
    }
}
