package org.fangkuai.bench;

import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.fangkuai.exchange.scenario.Step;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.rules.Time;
import org.fangkuai.session.ReplaySession;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.session.ViewState;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Stacker;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Compares seeking to a random moment of a one-hour replay with playing up to that moment from the start. */
@State(Scope.Benchmark)
@BenchmarkMode(org.openjdk.jmh.annotations.Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 1, time = 2)
@Measurement(iterations = 2, time = 3)
public class SeekBenchmark {
    private static final long HOUR = 3600 * Time.SECOND;

    private final Random moments = new Random(1);
    private ReplaySession playback;
    private Replay replay;

    /** Records an hour of play at three pieces and about twelve presses per second. */
    @org.openjdk.jmh.annotations.Setup
    public void record() {
        Recorder game =
                new Recorder(ReplaySink.NONE.newInfo(), GameDriver.setup("zen").gameStart(1));
        game.advanceTo(0);
        while (game.snapshot().time() < HOUR) {
            Step.parseAll(Stacker.bestKeys(game.snapshot()) + " 333ms").forEach(step -> step.playIn(game));
        }
        replay = game.finalReplay();
        playback = new ReplaySession(new SeekIndex(replay));
    }

    @Benchmark
    public ViewState seek() {
        playback.seek(moments.nextLong(HOUR));
        return playback.view();
    }

    @Benchmark
    public Recorder playFromTheStart() {
        return Recorder.resume(replay.forkAt(moments.nextLong(HOUR), replay.info()));
    }
}
