package org.fangkuai.session;

import java.util.Optional;
import java.util.function.Supplier;
import org.fangkuai.sound.Audio;
import org.fangkuai.sound.Cue;
import org.fangkuai.sound.Music;
import org.fangkuai.sound.Tune;

/** Turns the frames of one well into sound: a cue for each new event, and music while it is played. */
public final class Soundtrack {
    private final Audio audio;
    private final Supplier<Optional<Tune>> chosenTune;
    private Music music = Music.NONE;
    private long heard;
    private int games;
    private boolean inGame;
    private long time;

    /** Without a chosen tune, each game gets the next one. */
    public Soundtrack(Audio audio, Supplier<Optional<Tune>> chosenTune) {
        this.audio = audio;
        this.chosenTune = chosenTune;
    }

    public void follow(ViewState frame) {
        for (ViewState.Moment moment : frame.recent()) {
            if (moment.number() > heard) {
                heard = moment.number();
                Cue.allFor(moment.event()).forEach(audio::play);
            }
        }
        if (frame.status().isInProgress() && (!inGame || frame.time() < time)) {
            games++;
        }
        inGame = frame.status().isInProgress();
        time = frame.time();
        Tune tune = chosenTune.get().orElse(Tune.inTurn(games - 1));
        Music next = new Music(tune, games, frame.game().level(), frame.status() == Status.PLAYING);
        if (!next.equals(music)) {
            music = next;
            audio.setMusic(next);
        }
    }
}
