package org.fangkuai.bot;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.Plan;
import org.fangkuai.mode.Setup;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Timing;

/** A player. It is shown only what a person sees, and answers with presses of the ordinary buttons. It belongs to one thread. */
public final class Bot {
    /** The name under which its games are signed. */
    public static final String NAME = "Fangkuai";

    private static final int STEPS_A_SLICE = 32;

    /** Says whether to go on thinking. */
    @FunctionalInterface
    public interface Budget {
        /** The further steps allowed, given those taken in this position. */
        long allowed(long taken);

        static Budget steps(long count) {
            return taken -> count - taken;
        }

        /** For as long as a condition holds. */
        static Budget asLongAs(BooleanSupplier condition) {
            return taken -> condition.getAsBoolean() ? STEPS_A_SLICE : 0;
        }
    }

    private final Search search;
    private final Fingers fingers;

    public Bot(RuleSet rules, KickStyle kicks, Weights weights, Fingers fingers) {
        search = new Search(rules, kicks, weights);
        this.fingers = fingers;
    }

    public static Bot of(Setup setup, Fingers fingers) {
        Plan plan = setup.plan();
        return new Bot(plan.rules(), setup.handling().kicks(), Aim.of(plan).weights(), fingers);
    }

    /** A piece must be falling. */
    public Repertoire repertoire(Snapshot game) {
        return game.rules().timing() instanceof Timing.Framed framed
                ? new FrameSteering(game.asSeen(), framed, search.kinds(), fingers)
                : new Steering(game.asSeen(), search.kinds(), fingers);
    }

    /** The moves of a repertoire, best first. */
    public List<Move> rank(Snapshot game, Repertoire repertoire, Budget budget) {
        return rank(game, repertoire.mobility(), repertoire.moves(), budget);
    }

    public List<Move> movesFromTheSpawn(Outlook outlook) {
        return search.movesIn(outlook);
    }

    /** The best move that a person could make. */
    public Optional<Move> advise(Snapshot game, Budget budget) {
        Repertoire repertoire = repertoire(game);
        return repertoire
                .firstOf(rank(game, repertoire.mobility(), repertoire.movesByHand(), budget))
                .map(Route::move);
    }

    private List<Move> rank(Snapshot game, Mobility mobility, List<Move> moves, Budget budget) {
        search.consider(Outlook.of(game.asSeen(), mobility), moves);
        long allowed = budget.allowed(search.steps());
        while (allowed > 0 && search.think(allowed)) {
            allowed = budget.allowed(search.steps());
        }
        return search.ranking().stream().map(Search.Rated::move).toList();
    }

    /** Empty if nothing can be done but to wait. */
    public Optional<Route> decide(Snapshot game, Budget budget) {
        Repertoire repertoire = repertoire(game);
        return repertoire.firstOf(rank(game, repertoire, budget));
    }
}
