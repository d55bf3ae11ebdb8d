package org.fangkuai.ui.viewer;

import java.util.Optional;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Spin;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/**
 * A clear or a mistake on the timeline.
 *
 * @param time when the lines cleared, or when the piece of the mistake appeared
 */
record TimelineMark(long time, Kind kind, Message label) {

    /** The kinds, the least important first. Each has a shape of its own, so that it is not told by its colour alone. */
    enum Kind {
        SINGLE("muted", 0.22),
        DOUBLE("piece-j", 0.42),
        TRIPLE("piece-s", 0.62),
        QUAD("piece-i", 1),
        SPIN("piece-t", 0.8),
        PERFECT("piece-o", 1),
        MISTAKE("grade-blunder", 0);

        private final String colour;
        private final double height;

        Kind(String colour, double height) {
            this.colour = colour;
            this.height = height;
        }

        String colour() {
            return colour;
        }

        /** The share of the room above the track that the mark takes. */
        double height() {
            return height;
        }

        Message label() {
            return Message.of("timeline." + Names.of(this));
        }
    }

    static Optional<TimelineMark> ofClear(PlayedMove move) {
        LineClear clear = move.lock().clear();
        if (clear.lines() == 0) {
            return Optional.empty();
        }

        Kind byLines = Kind.values()[Math.min(clear.lines(), 4) - 1];
        Message name = clear.spin() == Spin.NONE
                ? byLines.label()
                : Message.of("timeline.spinOf", move.lock().piece().piece().name(), byLines.label());
        return Optional.of(
                clear.perfect()
                        ? at(move, Kind.PERFECT, Message.of("category.and", name, Kind.PERFECT.label()))
                        : at(move, clear.spin() == Spin.NONE ? byLines : Kind.SPIN, name));
    }

    static TimelineMark ofMistake(PlayedMove move) {
        return new TimelineMark(
                move.before().game().time(),
                Kind.MISTAKE,
                Message.of(
                        "timeline.mistakeAt",
                        move.number(),
                        move.lock().piece().piece().name()));
    }

    private static TimelineMark at(PlayedMove move, Kind kind, Message label) {
        return new TimelineMark(move.lock().time(), kind, label);
    }
}
