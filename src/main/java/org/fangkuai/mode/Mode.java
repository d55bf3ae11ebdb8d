package org.fangkuai.mode;

import java.util.List;
import java.util.Optional;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.rules.sets.RuleSetId;

/** A way to play. To add one, implement this and list it in {@link Modes}. */
public interface Mode {
    /** Its name in commands, in settings and in the bundles. */
    String id();

    /** What the player may choose. One choice may decide which others there are. */
    default List<Option> options(OptionValues choices) {
        return List.of();
    }

    ModeSpec spec(OptionValues choices);

    /** The choices with which this mode plays under a rule set, if it can. */
    default Optional<OptionValues> under(RuleSetId ruleSetId, OptionValues choices) {
        return spec(choices).ruleSetId() == ruleSetId ? Optional.of(choices) : Optional.empty();
    }
}
