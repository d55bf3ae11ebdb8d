package org.fangkuai.mode;

import java.util.OptionalLong;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.RulesRevision;

/**
 * A game as the player asks for it.
 *
 * @param givenSeed a seed from outside the mode's options, such as the command line
 * @param revision the current one, unless the game comes from an older replay
 */
public record GameSetup(
        Mode mode,
        OptionValues choices,
        OptionalLong givenSeed,
        Difficulty difficulty,
        Handling handling,
        RulesRevision revision) {

    public GameSetup {
        choices = choices.validatedFor(mode);
    }

    /** Creates the setup for a new game, under the current revision of the rules. */
    public GameSetup(
            Mode mode, OptionValues choices, OptionalLong givenSeed, Difficulty difficulty, Handling handling) {
        this(mode, choices, givenSeed, difficulty, handling, RulesRevision.CURRENT);
    }

    public GameSetup with(Handling other) {
        return new GameSetup(mode, choices, givenSeed, difficulty, other, revision);
    }

    public GameSetup with(OptionValues other) {
        return new GameSetup(mode, other, givenSeed, difficulty, handling, revision);
    }

    public GameSetup with(Difficulty other) {
        return new GameSetup(mode, choices, givenSeed, other, handling, revision);
    }

    public ModeSpec spec() {
        return mode.spec(choices).under(revision);
    }

    /**
     * Returns the setup for one seat. A computer player gets the default handling, because an external program expects
     * the default kicks.
     */
    public GameSetup ofSeat(int seat) {
        return spec().seats().at(seat) == Opponent.PERSON ? this : with(Handling.DEFAULT);
    }

    /** The seed that every game of this setup has, if it is fixed. */
    public OptionalLong seed() {
        String chosen = choices.get(new Option.Seed());
        return givenSeed.isPresent() || chosen.isEmpty() ? givenSeed : OptionalLong.of(Long.parseLong(chosen));
    }

    /** Returns the start of a game with this setup, from the mode's own starting position. */
    public GameStart gameStart(long seedUnlessFixed) {
        return new GameStart(this, seed().orElse(seedUnlessFixed), spec().start());
    }

    /** Returns the leaderboard for a game with this setup, given the easiest difficulty that the game used. */
    public LeaderboardKey category(Difficulty easiest) {
        return new LeaderboardKey(
                mode.id(),
                choices.validatedFor(mode.rankedOptions(choices)),
                seed(),
                spec().rules().gravity().hasDifficulties() ? easiest : Difficulty.EASY);
    }
}
