package org.fangkuai.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.bot.path.Pathfinder;
import org.fangkuai.bot.path.Route;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.StartingPosition;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.ComboState;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.SeededRandom;
import org.fangkuai.rules.SevenBag;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.TestMode;
import org.junit.jupiter.api.Test;

class SolverTest {
    private static final Problem FOUR_LINES = new Problem(Board.EMPTY, 4);

    @Property(seed = "1", tries = 25)
    void theEnginePlaysTheAnswerToAnEmptyBoard(@ForAll long seed, @ForAll KickStyle kicks) {
        List<Piece> queue = bags(new Random(seed), 11);
        GameSetup setup = GameDriver.setup("zen").with(Handling.of(100, 10, kicks));
        StartingPosition start = TestMode.position(BoardText.formatPieces(queue));
        Game game = new GameStart(setup, seed, start).newGame();
        game.advanceTo(0);
        Bot bot = Bot.of(setup, InputSpeed.DEFAULT);

        for (Placement placement : new Solver(SolverRules.of(setup.spec().rules(), kicks))
                .solve(FOUR_LINES, queue)
                .orElseThrow()) {
            Pathfinder pathfinder = bot.pathfinder(game.snapshot());
            Route route = pathfinder
                    .firstOf(pathfinder.moves().stream()
                            .filter(move -> move.covers(placement))
                            .toList())
                    .orElseThrow();
            route.presses().forEach(press -> game.apply(press.time(), press.input()));
        }

        assertThat(game.snapshot().board()).isEqualTo(Board.EMPTY);
        assertThat(game.snapshot().counters().lines()).isEqualTo(4);
    }

    @Property(seed = "2", tries = 40)
    void smallProblemsAgreeWithABruteForceSearch(@ForAll long seed) {
        Random random = new Random(seed);
        SolverRules rules = new SolverRules(
                TestMode.RULES,
                KickStyle.ALL.get(random.nextInt(2)),
                random.nextBoolean(),
                random.nextInt(4) > 0,
                random.nextBoolean());
        Problem problem = threePiecesShort(random);
        QueuePattern pattern = QueuePattern.parse(random.nextBoolean() ? "*p3,T" : "*,[IJL]p2,[TO]")
                .cutFor(3, rules.hold());
        BruteForce reference = new BruteForce(rules);
        List<Set<Set<ShapePart>>> expected = LongStream.range(0, pattern.size())
                .mapToObj(index -> reference.solutions(problem, pattern.queue(index)))
                .toList();

        PatternSolver solver = new PatternSolver(problem, pattern, rules);

        assertThat(all(solver.counting()).mapToLong(count -> count).sum())
                .isEqualTo(expected.stream()
                        .filter(solutions -> !solutions.isEmpty())
                        .count());
        assertThat(all(solver.listing(Integer.MAX_VALUE))
                        .flatMap(List::stream)
                        .map(solution -> Set.copyOf(solution.parts())))
                .containsExactlyInAnyOrderElementsOf(
                        expected.stream().flatMap(Set::stream).collect(Collectors.toSet()));
    }

    @Property(seed = "3", tries = 30)
    void theBestChanceIsThatOfTheBestMoveOverWhatTheBagStillHolds(@ForAll long seed) {
        Random random = new Random(seed);
        Problem problem = threePiecesShort(random);
        List<Piece> bag = bags(random, 7);
        List<Piece> unseen = bag.subList(3, 7);
        Position shown = Position.of(TestMode.RULES, problem.board(), bag.subList(0, 3));
        Position position =
                new Position(shown.rules(), shown.board(), shown.queue(), null, ComboState.NONE, new SevenBag(unseen));
        double expected = new MoveGenerators(TestMode.RULES, KickStyle.SRS)
                .moves(position, new MovementLimit.Free()).stream()
                        .mapToDouble(move -> chanceAfter(move, position, problem, unseen))
                        .max()
                        .orElseThrow();

        BestChance search = new Solver(SolverRules.STANDARD)
                .bestChance(problem, position, placement -> true, BestChance.Effort.EXACT, 0);

        assertThat(search.advance(Long.MAX_VALUE)).isFalse();
        assertThat(search.best().map(BestChance.Estimate::chance).orElse(0.0)).isEqualTo(expected);
    }

    @Test
    void aShapeIsBuiltOnlyInAnOrderThatTheQueueAllows() {
        ShapePart floor = new ShapePart(Piece.I, Cell.parseAll("0,0 1,0 2,0 3,0"));
        ShapePart top = new ShapePart(Piece.O, Cell.parseAll("0,1 1,1 0,2 1,2"));
        ShapeBuilder withHold = new ShapeBuilder(SolverRules.STANDARD);
        List<ShapePart> shape = List.of(top, floor);

        assertThat(withHold.order(Board.EMPTY, shape, QueuePattern.parse("OI"))).contains(List.of(floor, top));
        assertThat(withHold.order(Board.EMPTY, shape, QueuePattern.parse("TIO")))
                .isPresent();
        assertThat(withHold.order(Board.EMPTY, shape, QueuePattern.parse("TOI")))
                .isEmpty();
        assertThat(new ShapeBuilder(SolverRules.STANDARD.withHold(false))
                        .order(Board.EMPTY, shape, QueuePattern.parse("OI")))
                .isEmpty();
    }

    @Test
    void aLongSearchStopsWhenItIsCancelled() {
        PatternSolver solver = new PatternSolver(
                new Problem(Board.EMPTY, 6), QueuePattern.parse("SZSZSZSZSZSZSZOO"), SolverRules.STANDARD);
        AtomicInteger asked = new AtomicInteger();

        assertThat(solver.counting()
                        .workers()
                        .apply(() -> asked.incrementAndGet() > 2)
                        .run(0))
                .isZero();
        assertThat(asked).hasValue(3);
    }

    private static double chanceAfter(Move move, Position position, Problem problem, List<Piece> unseen) {
        if (move.placement().cells().stream().anyMatch(cell -> cell.y() >= problem.height())) {
            return 0;
        }
        Position after = position.play(move);
        Problem rest = new Problem(
                after.board(), problem.height() - position.lock(move).clear().lines());
        return (double) unseen.stream()
                        .filter(next -> !new BruteForce(SolverRules.STANDARD)
                                .solutions(
                                        rest,
                                        after.plus(next.facing(Orientation.NORTH))
                                                .known())
                                .isEmpty())
                        .count()
                / unseen.size();
    }

    /** The board of some perfect clear before its last three pieces, so that it has overhangs and cleared rows as real ones do. */
    private static Problem threePiecesShort(Random random) {
        int height = random.nextBoolean() ? 4 : 6;
        Board board = height == 4 ? Board.EMPTY : BoardText.parse(Collections.nCopies(6, "XX......XX"));
        Problem start = new Problem(board, height);
        List<Placement> solution = Stream.generate(
                        () -> new Solver(SolverRules.STANDARD).solve(start, bags(random, 11)))
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow();
        for (Placement placement : solution.subList(0, solution.size() - 3)) {
            height -= board.with(placement).fullRows();
            board = board.with(placement).withoutFullRows();
        }
        return new Problem(board, height);
    }

    private static List<Piece> bags(Random random, int pieces) {
        SeededRandom shuffler = new SeededRandom(random.nextLong());
        return Stream.generate(() -> shuffler.shuffled(Piece.ALL))
                .flatMap(List::stream)
                .limit(pieces)
                .toList();
    }

    private static <T> Stream<T> all(PatternSolver.Work<T> work) {
        return IntStream.range(0, work.chunks()).mapToObj(work.workers().apply(() -> false)::run);
    }
}
