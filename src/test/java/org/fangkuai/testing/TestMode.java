package org.fangkuai.testing;

import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import org.fangkuai.board.BoardText;
import org.fangkuai.engine.StartingPosition;
import org.fangkuai.match.GarbageRouter;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.ModeSpecBuilder;
import org.fangkuai.mode.Opponent;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Ranking;
import org.fangkuai.mode.Seats;
import org.fangkuai.mode.Strategy;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.sets.Modern;
import org.fangkuai.stats.Stat;

/** A mode that a test declares: the Modern rules at level 1, with whatever the test changes. */
public record TestMode(ModeSpec declared) implements Mode {
    public static final RuleSet RULES = Modern.atLevelOne();

    public static GameSetup setup(RuleSet rules, UnaryOperator<ModeSpecBuilder> change) {
        ModeSpecBuilder spec = new ModeSpecBuilder(
                "modern", rules, GameDriver.setup("zen").spec().help());
        TestMode mode =
                new TestMode(change.apply(spec.strategy(Strategy.ATTACK)).build());
        return new GameSetup(mode, OptionValues.NONE, OptionalLong.empty(), Difficulty.EASY, Handling.DEFAULT);
    }

    /** Sets up a match between the player and some bots, in which each seat attacks the next. */
    public static GameSetup versus(int seats, Opponent opponent) {
        Seats taken = new Seats(Collections.nCopies(seats - 1, opponent), 2, GarbageRouter.NEXT_SEAT);
        return setup(
                RULES,
                spec -> spec.seats(taken).ranking(Ranking.WINS).headlines().details(Stat.PPS, Stat.APM));
    }

    public static StartingPosition position(String queue, String... rows) {
        return StartingPosition.of(
                BoardText.parse(List.of(rows)),
                BoardText.parsePieces(queue, 100).stream()
                        .map(RULES.rotation()::spawnShape)
                        .toList());
    }

    /** Borrows the id of a built-in mode, so that the message bundles have texts for this mode. */
    @Override
    public String id() {
        return "sandbox";
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        return declared;
    }
}
