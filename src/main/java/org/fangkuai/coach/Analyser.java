package org.fangkuai.coach;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.board.Shape;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.eval.Evaluators;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Strategy;
import org.fangkuai.position.Position;
import org.fangkuai.replay.MoveStart;
import org.fangkuai.rules.RuleSet;

/** Finds the best moves in any position, under any rules. It belongs to one thread at a time. */
public final class Analyser {
    /** A longer perfect clear can take seconds to rule out. */
    private static final int MAX_PERFECT_CLEAR_PIECES = 10;

    /** A move that loses less than this, on the scale of the grades, is as good as the best. */
    private static final double NEGLIGIBLE_LOSS = 0.02;

    private final Bot bot;
    private final CostModel model;
    private final MoveRater rater;
    private final PerfectClearsInSight perfectClears;
    private final RuleSet rules;

    public Analyser(GameSetup setup) {
        Strategy goal = setup.spec().strategy();
        rules = setup.spec().rules();
        bot = new Bot(rules, setup.handling().kicks(), Evaluators.of(goal), InputSpeed.DEFAULT);
        model = CostModel.of(setup.spec(), goal);
        rater = new MoveRater(setup, model);
        perfectClears = new PerfectClearsInSight(setup);
    }

    /**
     * Returns up to {@code count} moves, the best first. The shortest perfect clear comes before all others, and may
     * use every piece that has been dealt. The other moves are judged by the previews alone, at the rules' own gravity.
     */
    public List<Candidate> best(EditablePosition position, int count) {
        Snapshot game = position.under(rules).start().snapshot();
        if (game.falling() == null) {
            return List.of();
        }
        MoveStart start = new MoveStart(game);
        Optional<Candidate> perfect = perfectClear(position, start.position());
        List<MoveRater.Rated> rated = rater.best(LegalMoves.of(start, bot), 2 * count, move -> true);
        Stream<Candidate> others = rated.stream()
                .filter(each -> perfect.filter(clear ->
                                clear.first().covers(each.line().first().placement()))
                        .isEmpty())
                .map(each -> Candidate.of(
                        start.position(),
                        each.line().moves(),
                        Optional.of(model.loss(rated.get(0).value() - each.value()))
                                .filter(loss -> loss >= NEGLIGIBLE_LOSS)
                                .map(loss -> model.cost(loss, start))));
        return Stream.concat(perfect.stream(), others).limit(count).toList();
    }

    private Optional<Candidate> perfectClear(EditablePosition position, Position visible) {
        List<Shape> dealt = position.queue().stream()
                .limit(MAX_PERFECT_CLEAR_PIECES + 1)
                .map(rules.rotation()::spawnShape)
                .toList();
        Position whole =
                new Position(rules, visible.board(), dealt, visible.held(), visible.comboState(), visible.randomiser());
        return perfectClears
                .within(whole, MAX_PERFECT_CLEAR_PIECES)
                .map(line -> Candidate.of(whole, line, Optional.empty()));
    }
}
