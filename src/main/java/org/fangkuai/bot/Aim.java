package org.fangkuai.bot;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.fangkuai.mode.Objective;
import org.fangkuai.mode.Plan;
import org.fangkuai.text.Names;

/** What the bot plays for. Each aim has its weights, in a file of its name. */
public enum Aim {
    SURVIVAL,
    ATTACK,
    SPRINT,
    DIG,
    /** Points under the NES rules. */
    FOURS;

    /** Spins are played for wherever they score and the pieces do not fall at once. */
    public static Aim of(Plan plan) {
        if (plan.hasSplits()) {
            return SPRINT;
        }
        if (plan.objective() == Objective.FASTEST || plan.objective() == Objective.LONGEST) {
            return DIG;
        }
        if (plan.isConsole()) {
            return FOURS;
        }
        return plan.rules().scoring().hasSpins() ? ATTACK : SURVIVAL;
    }

    public Weights weights() {
        try (InputStream in = requireNonNull(Aim.class.getResourceAsStream(Names.of(this) + ".weights"))) {
            return Weights.parse(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
