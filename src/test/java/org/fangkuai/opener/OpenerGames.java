package org.fangkuai.opener;

import org.fangkuai.learn.opener.DrillRound;
import org.fangkuai.learn.opener.OpenerDrill;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.bot.path.Pathfinder;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.position.Move;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.solver.Problem;
import org.fangkuai.solver.Solver;
import org.fangkuai.solver.SolverRules;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.TestMode;

/** Example games of the book's openers, played with real key presses from a queue that the 7-bag could deal. */
public final class OpenerGames {
    private static final GameSetup SETUP = TestMode.setup(TestMode.RULES, spec -> spec);

    private final MoveGenerators generators =
            new MoveGenerators(TestMode.RULES, SETUP.handling().kicks());

    /** One game for each line of an opener, in the order of {@link Opener#lines}. */
    public List<Replay> of(Opener opener) {
        return opener.lines().stream().map(this::of).toList();
    }

    /** A game that ends with the line's payoff. It is the same on every call. */
    public Replay of(OpenerLine line) {
        return of(line, 0);
    }

    /** Another seed gives another queue, and so another order of the pieces. */
    public Replay of(OpenerLine line, long seed) {
        DrillRound round = OpenerDrill.of(List.of(line), SETUP.handling().kicks()).example(seed);
        return play(round.dealt(), round.played().stream().map(Move::placement).toList());
    }

    /** Plays placements from a queue, and holds where the next placement is not for the falling piece. */
    Replay play(List<Piece> queue, List<Placement> placements) {
        Recorder game = start(BoardText.formatPieces(queue));
        placements.forEach(placement -> place(game, placement));
        game.end();
        return game.finalReplay();
    }

    static Recorder start(String queue, String... rows) {
        Recorder game = new Recorder(Games.info(1, "方小块"), new GameStart(SETUP, 1, TestMode.position(queue, rows)));
        game.advanceTo(0);
        return game;
    }

    void place(Recorder game, Placement placement) {
        if (game.snapshot().falling() == null) {
            game.advanceTo(game.snapshot().spawnAt());
        }
        Pathfinder pathfinder = Pathfinder.of(game.snapshot(), generators, InputSpeed.DEFAULT);
        List<Move> moves = pathfinder.moves().stream()
                .filter(move -> move.covers(placement))
                .sorted(Comparator.comparing(Move::spin).reversed())
                .toList();
        pathfinder
                .firstOf(moves)
                .orElseThrow(() -> new AssertionError("No keys reach " + placement))
                .presses()
                .forEach(press -> game.apply(press.time(), press.input()));
    }
}
