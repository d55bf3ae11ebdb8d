package org.fangkuai.mode;

import java.util.OptionalLong;
import org.fangkuai.engine.StartingPosition;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;

/**
 * A game as the player asks for it.
 *
 * @param givenSeed a seed from outside the mode's options, such as the command line
 */
public record GameSetup(
        Mode mode, OptionValues choices, OptionalLong givenSeed, Difficulty difficulty, Handling handling) {
    public GameSetup {
        choices = choices.settledFor(mode);
    }

    public GameSetup with(Handling other) {
        return new GameSetup(mode, choices, givenSeed, difficulty, other);
    }

    public ModeSpec spec() {
        return mode.spec(choices);
    }

    /** The seed that every game of this setup has, if it is fixed. */
    public OptionalLong seed() {
        String chosen = choices.get(new Option.Seed());
        return givenSeed.isPresent() || chosen.isEmpty() ? givenSeed : OptionalLong.of(Long.parseLong(chosen));
    }

    /** A game of this setup on an empty well. */
    public GameStart gameStart(long seedUnlessFixed) {
        return new GameStart(this, seed().orElse(seedUnlessFixed), StartingPosition.EMPTY);
    }

    /** The games with which one of this setup is compared, given the easiest difficulty that it used. */
    public LeaderboardKey category(Difficulty easiest) {
        return new LeaderboardKey(
                mode.id(), choices, seed(), spec().rules().gravity().hasDifficulties() ? easiest : Difficulty.EASY);
    }
}
