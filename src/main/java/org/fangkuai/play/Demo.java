package org.fangkuai.play;

import java.util.List;
import java.util.function.LongSupplier;
import org.fangkuai.bot.Bot;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.Plan;
import org.fangkuai.mode.Setup;
import org.fangkuai.mode.Versus;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.Time;

/** The bot plays. The game waits whenever it is still thinking, so it plays as well at any speed. */
public final class Demo implements Show {
    private final Brains brains;
    private final LongSupplier seeds;
    private final Afterglow recent = new Afterglow();
    private final GameClock clock = new GameClock(0);
    private List<Autopilot> pilots = List.of();
    private Recorder game;
    private Plan plan;
    private long time;
    private boolean playing;
    private double speed = 1;

    public Demo(Brains brains, LongSupplier seeds, Setup setup) {
        this.brains = brains;
        this.seeds = seeds;
        game = new Recorder(Keeper.NONE.sign(), setup.opening(0));
        plan = setup.plan();
    }

    /** Stands at the beginning of a new game. The bot has a handling of its own. */
    public void load(Setup wanted) {
        Setup setup = new Setup(
                wanted.mode(),
                Versus.againstABot(wanted.choices()),
                wanted.givenSeed(),
                wanted.difficulty(),
                Handling.DEFAULT);
        game = new Recorder(Signatures.now(Bot.NAME), setup.opening(seeds.getAsLong()));
        game.unrank();
        plan = setup.plan();
        pilots = brains.demo(game.opening());
        time = 0;
        pause();
    }

    public Replay replay() {
        return game.closed();
    }

    @Override
    public Frame frame() {
        return Frame.watched(game.opening(), plan, playing, game.state(), game.statistics(), time, recent.moments());
    }

    @Override
    public boolean isPlaying() {
        return playing;
    }

    @Override
    public void setSpeed(double factor) {
        speed = factor;
    }

    @Override
    public void play(long nanos) {
        if (game.isOver()) {
            load(game.opening().setup());
        }
        clock.skipTo(nanos);
        playing = true;
    }

    @Override
    public void pause() {
        playing = false;
        recent.clear();
    }

    @Override
    public void pulse(long nanos) {
        if (playing) {
            long until = time + Math.round(clock.advanceTo(nanos) * speed);
            List<Event> events = Autopilot.advance(game, pilots, until, /* waits= */ true);
            Snapshot now = game.snapshot();
            time = now.isOver() ? until : now.time();
            recent.fade(time);
            events.forEach(event -> recent.add(time, event));
            playing = time < now.time() + Time.SECOND;
        }
    }
}
