package org.fangkuai.ui.paint;

import java.util.stream.IntStream;
import javafx.scene.paint.Color;
import org.fangkuai.board.Block;
import org.fangkuai.rules.SeededRandom;
import org.fangkuai.settings.Look;
import org.fangkuai.ui.theme.Appearance;

/** The colours of one game's blocks. Random ones come from its seed, by a stream that the pieces do not use. */
public record BlockColours(Appearance appearance, long seed) {
    public static final int PARTY_COLOURS = 10;

    Look look() {
        return appearance.look();
    }

    Color colour(String name) {
        return appearance.palette().get(name);
    }

    Color colour(Block block) {
        if (block.piece() == null || !look().hasRandomColours()) {
            return appearance.palette().of(block.piece());
        }
        return colour("party-" + partyColour(block.serial()));
    }

    /** Colours are drawn as from a bag, so that neighbours seldom match. */
    private int partyColour(int serial) {
        SeededRandom random = SeededRandom.of(seed + serial / PARTY_COLOURS, SeededRandom.Stream.DECORATION);
        return random.shuffled(IntStream.range(0, PARTY_COLOURS).boxed().toList())
                .get(serial % PARTY_COLOURS);
    }
}
