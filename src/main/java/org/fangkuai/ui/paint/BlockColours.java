package org.fangkuai.ui.paint;

import java.util.stream.IntStream;
import javafx.scene.paint.Color;
import org.fangkuai.board.Block;
import org.fangkuai.board.Piece;
import org.fangkuai.rules.SeededRandom;
import org.fangkuai.settings.Look;
import org.fangkuai.ui.theme.Appearance;

/**
 * The colours of one game's blocks. Random colours come from the game's seed, through a random stream separate from the
 * pieces'.
 *
 * @param level chooses the palette, in a theme that has one for each level
 */
public record BlockColours(Appearance appearance, long seed, int level) {
    private static final int LEVEL_PALETTES = 10;
    public static final int PARTY_COLOURS = 10;

    public BlockColours(Appearance appearance, long seed) {
        this(appearance, seed, 0);
    }

    /** Only the part of the level that decides the colours is kept, so that equal colours are equal values. */
    public BlockColours {
        level = appearance.look().hasLevelColours() ? level % LEVEL_PALETTES : 0;
    }

    Look look() {
        return appearance.look();
    }

    Color colour(String name) {
        return appearance.palette().get(name);
    }

    Color colour(Block block) {
        if (block.piece() != null && look().hasLevelColours()) {
            boolean second = block.piece() == Piece.L || block.piece() == Piece.Z;
            return colour("level-" + level + (second ? "-second" : "-first"));
        }
        if (block.piece() == null || !look().hasRandomColours()) {
            return appearance.palette().of(block.piece());
        }
        return colour("party-" + partyColour(block.serial()));
    }

    /** Deals the colours from a shuffled bag, so that consecutive pieces seldom match. */
    private int partyColour(int serial) {
        SeededRandom random = SeededRandom.of(seed + serial / PARTY_COLOURS, SeededRandom.Stream.DECORATION);
        return random.shuffled(IntStream.range(0, PARTY_COLOURS).boxed().toList())
                .get(serial % PARTY_COLOURS);
    }
}
