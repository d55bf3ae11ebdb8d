package org.fangkuai.sound;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Outcome;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Scoring;
import org.fangkuai.rules.Spin;

/** A sound effect to play, transposed up by {@code semitones} semitones. */
public record Cue(SoundEffect effect, int semitones) {
    /** The semitones for each step of a combo, which climb a five-note scale. */
    private static final int[] COMBO_KEYS = {0, 3, 5, 7, 10, 12, 15, 17, 19};

    private static final List<SoundEffect> CLEARS =
            List.of(SoundEffect.LOCK, SoundEffect.SINGLE, SoundEffect.DOUBLE, SoundEffect.TRIPLE, SoundEffect.QUAD);

    public static Cue of(SoundEffect effect) {
        return new Cue(effect, 0);
    }

    /** Returns the cues for an event, which may be none. */
    public static List<Cue> allFor(Event event) {
        return event instanceof Event.Locked lock
                ? ofLock(lock.clear())
                : effectOf(event).map(Cue::of).stream().toList();
    }

    private static List<Cue> ofLock(LineClear clear) {
        List<Cue> cues = new ArrayList<>();
        cues.add(of(CLEARS.get(Math.min(clear.lines(), CLEARS.size() - 1))));
        if (clear.spin() != Spin.NONE) {
            cues.add(of(SoundEffect.SPIN));
        }
        if (clear.combo() > 0) {
            cues.add(new Cue(SoundEffect.COMBO, Scoring.lookUp(clear.combo() - 1, COMBO_KEYS)));
        }
        return cues;
    }

    private static Optional<SoundEffect> effectOf(Event event) {
        if (event instanceof Event.Shifted) {
            return Optional.of(SoundEffect.SHIFT);
        }
        if (event instanceof Event.Rotated) {
            return Optional.of(SoundEffect.ROTATION);
        }
        if (event instanceof Event.HardDropped) {
            return Optional.of(SoundEffect.DROP);
        }
        if (event instanceof Event.Held) {
            return Optional.of(SoundEffect.HOLD);
        }
        if (event instanceof Event.LevelReached) {
            return Optional.of(SoundEffect.LEVEL);
        }
        if (event instanceof Event.Ended end) {
            return Optional.of(end.outcome() == Outcome.FINISHED ? SoundEffect.FINISH : SoundEffect.GAME_OVER);
        }
        return Optional.empty();
    }
}
