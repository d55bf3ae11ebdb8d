package org.fangkuai.learn.opener;

import java.util.List;
import org.fangkuai.text.Message;

/**
 * How the player has done in one opener's drill.
 *
 * @param level rises with each round that is built without help, and falls with each miss
 */
public record OpenerRecord(int built, int tried, int level) {
    public static final OpenerRecord NONE = new OpenerRecord(0, 0, 0);

    /** The outline's opacity at each level. */
    private static final List<Double> OPACITIES = List.of(1.0, 1.0, 0.7, 0.45, 0.25, 0.0);

    public OpenerRecord after(boolean wasBuilt, boolean helped) {
        int change = wasBuilt ? helped ? 0 : 1 : -1;
        return new OpenerRecord(
                built + (wasBuilt ? 1 : 0), tried + 1, Math.max(0, Math.min(OPACITIES.size() - 1, level + change)));
    }

    public double outlineOpacity() {
        return OPACITIES.get(level);
    }

    /** Whether the player builds it without an outline. */
    public boolean isLearnt() {
        return outlineOpacity() == 0;
    }

    public Message label() {
        return tried == 0 ? Message.of("openers.notBegun") : Message.of("openers.built", built, tried);
    }
}
