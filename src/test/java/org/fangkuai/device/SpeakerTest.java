package org.fangkuai.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntSupplier;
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
    private final AtomicLong nanos = new AtomicLong();
    private final BlockingQueue<Long> closedAtMillis = new LinkedBlockingQueue<>();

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
    void aDeviceThatTakesNothingForASecondIsOpenedAgain() throws InterruptedException {
        Iterator<SourceDataLine> devices = List.of(line(() -> 0), line()).iterator();
        try (Speaker speaker = started(format -> devices.next())) {
            speaker.setMusic(new Music(Tune.FERRY, 1, 0, true));

            assertThat(closedAtMillis.take()).isEqualTo(1000);
            assertThat(written.take()).hasSize(Mixer.BLOCK * Short.BYTES);
            assertThat(found).containsExactly(true, true);
        }
    }

    /** The device has room for 101 bytes every 0.9 s, so one block takes longer than a second. */
    @Test
    void aSlowDeviceGetsOnlyTheWholeSamplesThatFitAndStaysOpen() throws InterruptedException {
        AtomicInteger asked = new AtomicInteger();
        try (Speaker speaker = started(format -> line(() -> asked.incrementAndGet() % 9 == 0 ? 101 : 0))) {
            speaker.setMusic(new Music(Tune.FERRY, 1, 0, true));

            assertThat(List.of(written.take(), written.take(), written.take()))
                    .extracting(bytes -> bytes.length)
                    .containsExactly(100, 100, Mixer.BLOCK * Short.BYTES - 200);
            assertThat(closedAtMillis).isEmpty();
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
        Speaker speaker = new Speaker(lines, nanos::get, found::add);
        speaker.setVolumes(new Volumes(1, 1));
        speaker.start();
        return speaker;
    }

    private SourceDataLine line() {
        return line(bufferBytes::get);
    }

    /** Each question about the room in the line takes 100 ms. */
    private SourceDataLine line(IntSupplier room) {
        return (SourceDataLine) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {SourceDataLine.class}, (line, method, arguments) -> {
                    if (method.getName().equals("open")) {
                        bufferBytes.set((int) arguments[1]);
                    } else if (method.getName().equals("available")) {
                        nanos.addAndGet(TimeUnit.MILLISECONDS.toNanos(100));
                        return room.getAsInt();
                    } else if (method.getName().equals("close")) {
                        closedAtMillis.add(TimeUnit.NANOSECONDS.toMillis(nanos.get()));
                    } else if (method.getName().equals("write")) {
                        int from = (int) arguments[1];
                        written.put(Arrays.copyOfRange((byte[]) arguments[0], from, from + (int) arguments[2]));
                        return unplugged.get() ? 0 : arguments[2];
                    }
                    return null;
                });
    }
}
