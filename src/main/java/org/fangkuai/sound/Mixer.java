package org.fangkuai.sound;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Mixes the music and the effects into blocks of mono samples from -1 to 1. It is not thread-safe. */
public final class Mixer implements Audio {
    public static final int RATE = 44_100;
    public static final int BLOCK = 128;

    /** More voices at once would only sound like noise, and would take longer to mix. */
    private static final int MAX_VOICES = 96;

    private final List<Voice> voices = new ArrayList<>();
    private final Set<Cue> begun = new HashSet<>();
    private final float[] effects = new float[BLOCK];
    private final Fader musicFader = new Fader();
    private final Fader effectsFader = new Fader();
    private final Limiter limiter = new Limiter();
    private Volumes volumes = Volumes.SILENT;
    private Music wanted = Music.NONE;
    private Music sounding = Music.NONE;
    private @Nullable Sequencer sequencer;

    /** Equal cues within one block play only once, as when a piece shifts to the wall instantly. */
    @Override
    public void play(Cue cue) {
        if (voices.isEmpty()) {
            effectsFader.jumpTo(volumes.effects());
        }
        if (volumes.effects() > 0 && voices.size() < MAX_VOICES && begun.add(cue)) {
            voices.addAll(cue.effect().voices(cue.semitones()));
        }
    }

    @Override
    public void setMusic(Music music) {
        wanted = music;
    }

    @Override
    public void setVolumes(Volumes other) {
        volumes = other;
    }

    /** Whether all further blocks will be silent until the mixer gets a new cue, music or volume. */
    public boolean isSilent() {
        return voices.isEmpty() && musicGain() == 0 && musicFader.isMuted() && limiter.isEmpty();
    }

    /** Fills a block of {@link #BLOCK} samples. */
    public void render(float[] block) {
        Arrays.fill(block, 0);
        renderMusic(block);
        Arrays.fill(effects, 0);
        voices.removeIf(voice -> voice.addTo(effects));
        begun.clear();
        effectsFader.apply(effects, volumes.effects());
        for (int index = 0; index < BLOCK; index++) {
            block[index] += effects[index];
        }
        limiter.pass(block);
    }

    /** An old tune fades out before a new one begins. */
    private void renderMusic(float[] block) {
        if (musicFader.isMuted() && musicGain() == 0) {
            return;
        }
        if (sequencer == null || (musicFader.isMuted() && !wanted.continues(sounding))) {
            sequencer = new Sequencer(wanted.tune());
            sounding = wanted;
        }
        sequencer.addTo(block, wanted.pace());
        musicFader.apply(block, wanted.continues(sounding) ? musicGain() : 0);
    }

    private double musicGain() {
        return wanted.playing() ? volumes.music() : 0;
    }
}
