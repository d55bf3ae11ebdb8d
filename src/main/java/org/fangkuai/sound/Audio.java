package org.fangkuai.sound;

/** Something that makes the game's sound. */
public interface Audio {
    void play(Cue cue);

    void setMusic(Music music);

    void setVolumes(Volumes volumes);
}
