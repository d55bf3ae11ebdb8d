package org.fangkuai.session;

import java.util.Optional;
import java.util.function.Supplier;
import org.fangkuai.sound.Audio;
import org.fangkuai.sound.Cue;
import org.fangkuai.sound.Music;
import org.fangkuai.sound.Tune;

/** Turns the view states of one board into sound: a cue for each new event, and music during play. */
public final class Soundtrack {
    private final Audio audio;
    private final Supplier<Optional<Tune>> chosenTune;
    private Music music = Music.NONE;
    private long lastEventNumber;
    private int gamesStarted;
    private boolean inGame;
    private long time;

    /** If the player has chosen no tune, each game gets the next tune in the list. */
    public Soundtrack(Audio audio, Supplier<Optional<Tune>> chosenTune) {
        this.audio = audio;
        this.chosenTune = chosenTune;
    }

    public void follow(ViewState view) {
        for (ViewState.TimedEvent timed : view.recent()) {
            if (timed.number() > lastEventNumber) {
                Cue.allFor(timed.event()).forEach(audio::play);
            }
        }
        // Each session numbers its own events, and one that has just taken over has no recent ones.
        lastEventNumber = view.recent().isEmpty()
                ? 0
                : view.recent().get(view.recent().size() - 1).number();
        if (view.status().isInProgress() && (!inGame || view.time() < time)) {
            gamesStarted++;
        }
        inGame = view.status().isInProgress();
        time = view.time();
        Tune tune = chosenTune.get().orElse(Tune.cycling(gamesStarted - 1));
        Music next = new Music(tune, gamesStarted, view.game().level(), view.status() == Status.PLAYING);
        if (!next.equals(music)) {
            music = next;
            audio.setMusic(next);
        }
    }
}
