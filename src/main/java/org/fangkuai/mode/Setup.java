package org.fangkuai.mode;

import java.util.OptionalLong;
import org.fangkuai.engine.Position;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;

/**
 * A game as the player asks for it.
 *
 * @param givenSeed a seed from outside the mode's options, such as the command line
 */
public record Setup(Mode mode, Choices choices, OptionalLong givenSeed, Difficulty difficulty, Handling handling) {
    public Setup {
        choices = choices.settledFor(mode);
    }

    public Setup with(Handling other) {
        return new Setup(mode, choices, givenSeed, difficulty, other);
    }

    public Plan plan() {
        return mode.plan(choices);
    }

    /** The seed that every game of this setup has, if it is fixed. */
    public OptionalLong seed() {
        String chosen = choices.get(new Option.Seed());
        return givenSeed.isPresent() || chosen.isEmpty() ? givenSeed : OptionalLong.of(Long.parseLong(chosen));
    }

    /** A game of this setup on an empty well. */
    public Opening opening(long seedUnlessFixed) {
        return new Opening(this, seed().orElse(seedUnlessFixed), Position.EMPTY);
    }

    /** The games with which one of this setup is compared, given the easiest difficulty that it used. */
    public Category category(Difficulty easiest) {
        return new Category(
                mode.id(), choices, seed(), plan().rules().gravity().hasDifficulties() ? easiest : Difficulty.EASY);
    }
}
