package org.fangkuai.ui;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.sound.Audio;
import org.fangkuai.sound.Cue;
import org.fangkuai.sound.Music;
import org.fangkuai.sound.SoundEffect;
import org.fangkuai.sound.Volumes;

/** Remembers what the game asked to be played. */
final class RecordingAudio implements Audio {
    final List<SoundEffect> effects = new ArrayList<>();
    Music music = Music.NONE;
    Volumes volumes = Volumes.SILENT;

    @Override
    public void play(Cue cue) {
        effects.add(cue.effect());
    }

    @Override
    public void setMusic(Music other) {
        music = other;
    }

    @Override
    public void setVolumes(Volumes other) {
        volumes = other;
    }
}
