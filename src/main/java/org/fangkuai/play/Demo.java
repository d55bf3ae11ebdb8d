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
public final class Demo extends Show {
    private final Brains brains;
    private final LongSupplier seeds;

    private List<Autopilot> pilots = List.of();
    private Recorder game;
    private Plan plan;
    private long time;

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
        return Frame.watched(
                game.opening(), plan, isPlaying(), game.state(), game.statistics(), time, recent.moments());
    }

    @Override
    void restartIfOver() {
        if (game.isOver()) {
            load(game.opening().setup());
        }
    }

    @Override
    boolean advanceBy(long step) {
        long until = time + step;
        List<Event> events = Autopilot.advance(game, pilots, until, /* waits= */ true);
        Snapshot now = game.snapshot();
        time = now.isOver() ? until : now.time();
        recent.fade(time);
        events.forEach(event -> recent.add(time, event));
        return time < now.time() + Time.SECOND;
    }
}
