package org.fangkuai.mode;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fangkuai.engine.Goal;
import org.fangkuai.rules.Family;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.Modern;
import org.fangkuai.text.Names;

/** Two wells with the same pieces, until one player has won a number of rounds. Each round is a game. */
public record Versus() implements Mode {
    private static final Option OPPONENT =
            Option.Pick.ofConstants("opponent", List.of(Opponent.values()), Opponent.NOVICE);
    private static final Option FIRST_TO = Option.Pick.ofNumbers("firstTo", IntStream.of(1, 2, 3, 5, 7, 10), 2);

    public static Optional<Opponent> opponent(Setup setup) {
        return setup.plan().hasRival()
                ? Optional.of(setup.choices().constant(OPPONENT, Opponent.class))
                : Optional.empty();
    }

    public static boolean isForTwoPeople(Setup setup) {
        return setup.mode() instanceof Versus && setup.choices().constant(OPPONENT, Opponent.class) == Opponent.PERSON;
    }

    /** That of the second well. A bot has the usual handling, and an outside program expects its kicks. */
    public static Setup rivalsSetup(Setup setup) {
        return isForTwoPeople(setup) ? setup : setup.with(Handling.DEFAULT);
    }

    /** The same choices, with the strongest bot in place of a person or a program. */
    public static Choices againstABot(Choices choices) {
        Opponent opponent = choices.constant(OPPONENT, Opponent.class);
        return opponent == Opponent.PERSON || opponent == Opponent.PROGRAM
                ? choices.with(OPPONENT.key(), Names.of(Opponent.MASTER))
                : choices;
    }

    public static int firstTo(Setup setup) {
        return setup.choices().number(FIRST_TO);
    }

    @Override
    public String id() {
        return "versus";
    }

    @Override
    public List<Option> options(Choices choices) {
        return List.of(OPPONENT, FIRST_TO);
    }

    @Override
    public Plan plan(Choices choices) {
        Display display = Display.competitive(List.of(), Figure.PIECES_A_SECOND, Figure.ATTACK_A_MINUTE);
        return new Plan(Family.MODERN, Modern.atLevelOne(), Goal.ENDLESS, Objective.WINS, display);
    }
}
