package org.fangkuai.learn.puzzle;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.board.Board;
import org.fangkuai.board.Row;
import org.fangkuai.bot.BotLevel;
import org.fangkuai.bot.eval.Evaluators;
import org.fangkuai.bot.eval.VisibleState;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.bot.search.BotSearch;
import org.fangkuai.bot.search.Dealer;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Strategy;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.SeededRandom;
import org.fangkuai.solver.SolverRules;
import org.fangkuai.testing.GameDriver;

/** Plays a game in which the bot makes human-like mistakes and receives garbage. */
final class SelfPlayGame {
    /**
     * A kind of player, and the pressure that it is under.
     *
     * @param steps the search steps for each move
     * @param garbagePercent the chance, at each move, of an attack of one to four rows
     */
    enum Style {
        CASUAL(Strategy.ATTACK, 8, 10, 8, 120),
        SKILLED(Strategy.ATTACK, 60, 4, 10, 150),
        UNDER_PRESSURE(Strategy.ATTACK, 20, 8, 26, 120),
        STACKER(Strategy.QUADS, 8, 8, 0, 70),
        DIGGER(Strategy.DIG, 6, 15, 25, 80),
        PERFECT_CLEARS(Strategy.PERFECT_CLEAR, 8, 4, 0, 20);

        private final BotLevel level;
        private final int garbagePercent;
        private final int pieces;

        Style(Strategy strategy, int steps, int misdropPercent, int garbagePercent, int pieces) {
            level = new BotLevel(strategy, 0, InputSpeed.DEFAULT, steps, misdropPercent);
            this.garbagePercent = garbagePercent;
            this.pieces = pieces;
        }
    }

    private static final ModeSpec SPEC = GameDriver.setup("versus").spec();
    private static final int MAX_ATTACK = 4;
    private static final int PERFECT_CLEAR_LINES = 4;

    private SelfPlayGame() {}

    /** Returns the position before each move. */
    static List<Position> play(Style style, long seed) {
        RuleSet rules = SPEC.rules();
        Strategy strategy = style.level.strategy();
        BotSearch search = BotSearch.strongest(
                SolverRules.STANDARD,
                strategy,
                style == Style.SKILLED ? Evaluators.strongest(SPEC) : Evaluators.of(strategy));
        SeededRandom random = SeededRandom.of(seed, SeededRandom.Stream.PIECES);
        List<Position> positions = new ArrayList<>();
        Position position = Position.of(rules, Board.EMPTY, List.of());
        while (positions.size() < style.pieces
                && position.board().height() < rules.bounds().visibleRows()) {
            position = Dealer.refill(position, random);
            positions.add(position);
            VisibleState visible = new VisibleState(position, 0, PERFECT_CLEAR_LINES, new MovementLimit.Free());
            search.consider(visible, search.movesIn(visible));
            search.think(style.level.steps());
            List<Move> ranked = style.level.withMisdrops(search.ranking(), random);
            if (ranked.isEmpty()) {
                break;
            }
            position = position.play(ranked.get(0));
            if (position.comboState().clears() == 0 && random.nextInt(100) < style.garbagePercent) {
                position = attacked(position, random);
            }
        }
        return positions;
    }

    private static Position attacked(Position position, SeededRandom random) {
        Board board = position.board();
        Row row = Row.garbage(random.nextInt(Board.WIDTH));
        for (int rows = 1 + random.nextInt(1 + random.nextInt(MAX_ATTACK)); rows > 0; rows--) {
            board = board.raisedBy(row);
        }
        return new Position(
                position.rules(),
                board,
                position.queue(),
                position.held(),
                position.comboState(),
                position.randomiser());
    }
}
