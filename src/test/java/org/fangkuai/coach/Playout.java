package org.fangkuai.coach;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.fangkuai.board.Row;
import org.fangkuai.bot.eval.Evaluators;
import org.fangkuai.bot.eval.VisibleState;
import org.fangkuai.bot.search.BestFirstSearch;
import org.fangkuai.bot.search.Dealer;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.SeededRandom;

/** Plays on from a move with the bot, and measures what follows in the unit of a goal. Higher is better. */
public final class Playout {
    private static final int PIECES = 21;
    private static final int MAX_PIECES = 80;
    private static final int STEPS = 16;

    /** A race is measured by the pieces that it takes to clear the lowest rows of the board, up to this many. */
    private static final int RACE_ROWS = 6;

    /** The bot hardly ever tops out, so the risk is measured for a player who errs on one move in so many. */
    private static final int MOVES_PER_ERROR = 5;

    private static final int POOR_CHOICES = 8;

    private final BestFirstSearch search;
    private final Cost.Unit unit;
    private final SeededRandom pieces;
    private final Random errors;
    private final PlayedMove from;
    private Position position;

    /** Two playouts with the same seed get the same pieces. */
    public Playout(PlayedMove from, ModeSpec spec, long seed) {
        CostModel model = CostModel.of(spec, spec.strategy());
        this.from = from;
        unit = model.unit();
        position = from.position();
        search = new BestFirstSearch(
                position.rules(),
                KickStyle.SRS,
                model.isLearned() ? model.evaluation() : Evaluators.of(spec.strategy()));
        pieces = new SeededRandom(seed);
        errors = new Random(seed);
    }

    public double after(Move first) {
        return switch (unit) {
            case ATTACK -> earned(first, clear -> position.rules().scoring().attack(clear));
            case POINTS -> {
                int level = from.before().counters().level(position.rules());
                yield earned(first, clear -> position.rules().scoring().points(clear, level, level));
            }
            case PIECES -> -piecesToClear(first);
            case RISK -> survives(first) ? 100 : 0;
            case COMBO, CHANCE -> throw new IllegalArgumentException(unit + " is counted, not estimated");
        };
    }

    private double earned(Move first, ToDoubleFunction<LineClear> worth) {
        double total = 0;
        Optional<Move> move = Optional.of(first);
        for (int played = 0; played < PIECES && move.isPresent(); played++) {
            total += worth.applyAsDouble(position.lock(move.get()).clear());
            move = play(move.get(), STEPS, 0);
        }
        return total;
    }

    private int piecesToClear(Move first) {
        int rowsLeft = Math.min(RACE_ROWS, Math.max(position.board().height(), 2));
        int played = 0;
        for (Optional<Move> move = Optional.of(first); rowsLeft > 0 && played < MAX_PIECES; played++) {
            if (move.isEmpty()) {
                return MAX_PIECES;
            }
            List<Row> rows = position.lock(move.get()).filled().rows();
            rowsLeft -= (int) rows.stream().limit(rowsLeft).filter(Row::isFull).count();
            move = play(move.get(), STEPS, 0);
        }
        return played;
    }

    private boolean survives(Move first) {
        Optional<Move> move = Optional.of(first);
        for (int played = 0; played < MAX_PIECES && move.isPresent(); played++) {
            move = play(move.get(), 1, errors.nextInt(MOVES_PER_ERROR) == 0 ? errors.nextInt(POOR_CHOICES) : 0);
        }
        return move.isPresent();
    }

    /** Plays a move, and returns the one of the given rank in the next position. It is empty after a top-out. */
    private Optional<Move> play(Move move, int steps, int rank) {
        position = Dealer.refill(position.play(move), pieces);
        VisibleState visible = VisibleState.of(position);
        search.consider(visible, search.movesIn(visible));
        search.think(steps - 1);
        List<BestFirstSearch.Rated> ranking = search.ranking();
        return ranking.stream()
                .skip(Math.min(rank, Math.max(0, ranking.size() - 1)))
                .findFirst()
                .map(BestFirstSearch.Rated::move)
                .filter(next ->
                        next.placement().bottom() < position.rules().bounds().visibleRows());
    }
}
