package org.fangkuai.mode;

import java.util.List;
import java.util.Set;
import org.fangkuai.stats.Stat;

/**
 * What a mode shows on and beside the board.
 *
 * @param headlines the statistics that get a card each
 * @param details the statistics that are listed together, under the lines cleared
 */
public record HudSpec(List<Stat> headlines, List<Stat> details, Set<Extra> extras) {
    /** The parts of the screen that a mode may ask for. */
    public enum Extra {
        /** The ghost piece, unless the player has turned it off. */
        GHOST,
        /** The ghost piece, only if the player has turned it on for modes like this one. */
        GHOST_ON_REQUEST,
        /** The DOS theme and its layout, unless the player has chosen a theme. */
        DOS_SCREEN,
        /** The console theme, with a palette for each level, unless the player has chosen a theme. */
        CONSOLE_SCREEN,
        /** Every clear is announced, and not only quads and spins. */
        CLEAR_NAMES,
        /** Finesse faults are counted. This needs the Modern spawn and rotation. */
        FINESSE,
        /** The time at every tenth line, which the replay keeps too. */
        SPLITS,
        /** How many of each piece have spawned. */
        PIECE_COUNTS,
        /** Each board's name plate has only its player's name, without the rounds won. */
        PLAYER_NAMES,
        /** While the game is played, each piece fades from the stack soon after it locks. */
        FADING_STACK
    }

    public HudSpec {
        headlines = List.copyOf(headlines);
        details = List.copyOf(details);
        extras = Set.copyOf(extras);
    }

    public boolean shows(Extra extra) {
        return extras.contains(extra);
    }
}
