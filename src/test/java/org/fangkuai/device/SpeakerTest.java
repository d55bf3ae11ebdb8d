package org.fangkuai.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import javax.sound.sampled.SourceDataLine;
import org.fangkuai.sound.Cue;
import org.fangkuai.sound.Mixer;
import org.fangkuai.sound.Music;
import org.fangkuai.sound.SoundEffect;
import org.fangkuai.sound.Tune;
import org.fangkuai.sound.Volumes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class SpeakerTest {
    private final BlockingQueue<Boolean> found = new LinkedBlockingQueue<>();
    private final BlockingQueue<byte[]> written = new SynchronousQueue<>();
    private final AtomicInteger bufferBytes = new AtomicInteger();
    private final AtomicBoolean unplugged = new AtomicBoolean();

    @Test
    void aCueReachesTheDeviceThroughABufferOfUnder30Ms() throws InterruptedException {
        try (Speaker speaker = started(format -> line())) {
            speaker.play(Cue.of(SoundEffect.QUAD));

            assertThat(found.take()).isTrue();
            assertThat(written.take()).containsOnly(0);
            assertThat(written.take()).isNotEqualTo(new byte[Mixer.BLOCK * Short.BYTES]);
            assertThat(1000.0 * (bufferBytes.get() / Short.BYTES + Mixer.BLOCK) / Mixer.RATE)
                    .isBetween(10.0, 30.0);
        }
    }

    /** The test does not read what the speaker writes, so the speaker's thread blocks. */
    @Test
    void aDeviceThatHangsKeepsNoCallerWaitingAndOneThatVanishesIsNoticed() throws InterruptedException {
        try (Speaker speaker = started(format -> line())) {
            IntStream.range(0, 100_000).forEach(cue -> speaker.play(Cue.of(SoundEffect.SHIFT)));
            assertThat(found.take()).isTrue();

            unplugged.set(true);
            written.take();
            assertThat(found.take()).isFalse();
        }
    }

    @Test
    void withoutADeviceItSaysSoAndTakesCallsAllTheSame() throws InterruptedException {
        try (Speaker speaker = started(format -> {
            throw new IllegalArgumentException("No line matching");
        })) {
            speaker.setMusic(new Music(Tune.FERRY, 1, 0, true));

            assertThat(found.take()).isFalse();
            speaker.play(Cue.of(SoundEffect.LOCK));
        }
    }

    private Speaker started(Speaker.Lines lines) {
        Speaker speaker = new Speaker(lines, found::add);
        speaker.setVolumes(new Volumes(1, 1));
        speaker.start();
        return speaker;
    }

    private SourceDataLine line() {
        return (SourceDataLine) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {SourceDataLine.class}, (line, method, arguments) -> {
                    if (method.getName().equals("open")) {
                        bufferBytes.set((int) arguments[1]);
                    } else if (method.getName().equals("write")) {
                        written.put(((byte[]) arguments[0]).clone());
                        return unplugged.get() ? 0 : arguments[2];
                    }
                    return null;
                });
    }
}
