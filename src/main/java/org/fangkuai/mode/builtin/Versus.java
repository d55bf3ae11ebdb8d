package org.fangkuai.mode.builtin;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fangkuai.engine.Goal;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Opponent;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Ranking;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.sets.Modern;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Names;

/** Two wells with the same pieces, until one player has won a number of rounds. Each round is a game. */
public record Versus() implements Mode {
    private static final Option OPPONENT =
            Option.Pick.ofConstants("opponent", List.of(Opponent.values()), Opponent.NOVICE);
    private static final Option FIRST_TO = Option.Pick.ofNumbers("firstTo", IntStream.of(1, 2, 3, 5, 7, 10), 2);

    public static Optional<Opponent> opponent(GameSetup setup) {
        return setup.spec().hasRival()
                ? Optional.of(setup.choices().constant(OPPONENT, Opponent.class))
                : Optional.empty();
    }

    public static boolean isForTwoPeople(GameSetup setup) {
        return setup.mode() instanceof Versus && setup.choices().constant(OPPONENT, Opponent.class) == Opponent.PERSON;
    }

    /** That of the second well. A bot has the usual handling, and an outside program expects its kicks. */
    public static GameSetup rivalsSetup(GameSetup setup) {
        return isForTwoPeople(setup) ? setup : setup.with(Handling.DEFAULT);
    }

    /** The same choices, with the strongest bot in place of a person or a program. */
    public static OptionValues againstABot(OptionValues choices) {
        Opponent opponent = choices.constant(OPPONENT, Opponent.class);
        return opponent == Opponent.PERSON || opponent == Opponent.PROGRAM
                ? choices.with(OPPONENT.key(), Names.of(Opponent.MASTER))
                : choices;
    }

    public static int firstTo(GameSetup setup) {
        return setup.choices().number(FIRST_TO);
    }

    @Override
    public String id() {
        return "versus";
    }

    @Override
    public List<Option> options(OptionValues choices) {
        return List.of(OPPONENT, FIRST_TO);
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        HudSpec display = HudSpec.competitive(List.of(), Stat.PPS, Stat.APM);
        return new ModeSpec(RuleSetId.MODERN, Modern.atLevelOne(), Goal.ENDLESS, Ranking.WINS, display);
    }
}
