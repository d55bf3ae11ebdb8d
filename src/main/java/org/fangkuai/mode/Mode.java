package org.fangkuai.mode;

import java.util.List;
import java.util.Optional;
import org.fangkuai.rules.Family;

/** A way to play. To add one, implement this and list it in {@link Modes}. */
public interface Mode {
    /** Its name in commands, in settings and in the bundles. */
    String id();

    /** What the player may choose. One choice may decide which others there are. */
    default List<Option> options(Choices choices) {
        return List.of();
    }

    Plan plan(Choices choices);

    /** The choices with which this mode plays under a rule set, if it can. */
    default Optional<Choices> under(Family family, Choices choices) {
        return plan(choices).family() == family ? Optional.of(choices) : Optional.empty();
    }
}
