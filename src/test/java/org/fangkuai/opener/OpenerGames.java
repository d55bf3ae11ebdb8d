package org.fangkuai.opener;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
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
    private static final int MAX_QUEUES = 300;

    private final MoveGenerators generators =
            new MoveGenerators(TestMode.RULES, SETUP.handling().kicks());
    private final Solver solver = new Solver(SolverRules.STANDARD);

    /** The pieces dealt so far, and the placements that were made with all but the held one. */
    private record Plan(List<Piece> queue, Piece held, List<Placement> placements) {
        Plan then(Piece dealt, Placement placement) {
            return new Plan(plus(queue, dealt), placement.piece() == dealt ? held : dealt, plus(placements, placement));
        }
    }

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
        Random random = new Random(seed);
        for (int tries = 0; tries < MAX_QUEUES; tries++) {
            Set<List<Object>> tried = new HashSet<>();
            Plan plan = nextPieces(List.of(), random).stream()
                    .flatMap(first -> build(
                            Construction.of(Board.EMPTY, line.pieces(), generators),
                            new Plan(List.of(first), first, List.of()),
                            random,
                            tried)
                            .stream())
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("No queue builds " + line));
            Optional<Replay> game = line.endsInPerfectClear()
                    ? withPerfectClear(line, plan, random)
                    : Optional.of(play(wholeBags(plan.queue(), plan.queue().size(), random), plan.placements()));
            if (game.isPresent()) {
                return game.get();
            }
        }
        throw new AssertionError("No perfect clear follows " + line);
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

    private Optional<Plan> build(Construction built, Plan plan, Random random, Set<List<Object>> tried) {
        if (built.left().isEmpty()) {
            return Optional.of(plan);
        }
        if (!tried.add(List.of(built.left(), plan.held()))) {
            return Optional.empty();
        }

        for (Piece dealt : nextPieces(plan.queue(), random)) {
            for (Piece piece : List.of(plan.held(), dealt)) {
                for (Construction.Option option : built.options(piece)) {
                    Optional<Plan> found =
                            build(option.next(), plan.then(dealt, option.move().placement()), random, tried);
                    if (found.isPresent()) {
                        return found;
                    }
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Replay> withPerfectClear(OpenerLine line, Plan plan, Random random) {
        Board board = Board.EMPTY;
        for (Placement placement : plan.placements()) {
            board = board.with(placement).withoutFullRows();
        }
        int height = (board.cells().size() + 4 * (line.length() - line.pieces().size())) / Board.WIDTH;
        List<Piece> queue = wholeBags(plan.queue(), line.length() + 1, random);
        List<Piece> rest = Stream.concat(
                        Stream.of(plan.held()), queue.stream().skip(plan.queue().size()))
                .toList();
        return solver.solve(new Problem(board, height), rest)
                .map(solution -> play(
                        queue,
                        Stream.concat(plan.placements().stream(), solution.stream())
                                .toList()));
    }

    private static List<Piece> wholeBags(List<Piece> start, int atLeast, Random random) {
        List<Piece> queue = new ArrayList<>(start);
        while (queue.size() < atLeast || queue.size() % Piece.ALL.size() != 0) {
            queue.addAll(nextPieces(queue, random));
        }
        return queue;
    }

    /** What is left in the bag after a queue, shuffled. */
    private static List<Piece> nextPieces(List<Piece> queue, Random random) {
        List<Piece> left = new ArrayList<>(Piece.ALL);
        left.removeAll(queue.subList(queue.size() - queue.size() % Piece.ALL.size(), queue.size()));
        Collections.shuffle(left, random);
        return left;
    }

    private static <T> List<T> plus(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
