package org.fangkuai.device;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.fangkuai.device.LineWriter.Result;
import org.fangkuai.sound.Audio;
import org.fangkuai.sound.Cue;
import org.fangkuai.sound.Mixer;
import org.fangkuai.sound.Music;
import org.fangkuai.sound.Volumes;

/**
 * Runs the mixer on a thread of its own, and feeds the system's audio output. No call waits for the device. If there is
 * no device, the speaker stays silent and retries every few seconds while there is something to play. A device that
 * stops taking sound is opened again, which finds the one that has replaced it.
 */
public final class Speaker implements Audio, AutoCloseable {
    /** This buffer and the mixer's delay of one block add up to a latency of 26 ms. */
    static final int BUFFER_SAMPLES = 1024;

    private static final AudioFormat FORMAT = new AudioFormat(Mixer.RATE, Short.SIZE, 1, true, false);
    private static final int MAX_WAITING_CUES = 64;
    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(3);

    /** The audio line stays open through a short silence, so that the next sound starts sooner. */
    private static final int SILENT_BLOCKS_KEPT = 5 * Mixer.RATE / Mixer.BLOCK;

    /** Supplies an audio output line. */
    @FunctionalInterface
    interface Lines {
        SourceDataLine get(AudioFormat format) throws LineUnavailableException;
    }

    private final Lines lines;
    private final LongSupplier nanoClock;
    private final Consumer<Boolean> deviceFound;
    private final BlockingQueue<Cue> cues = new ArrayBlockingQueue<>(MAX_WAITING_CUES);
    private final Thread thread = new Thread(this::run, "sound");
    private volatile Music music = Music.NONE;
    private volatile Volumes volumes = Volumes.SILENT;
    private volatile boolean closed;

    /** After each attempt to open a device, the listener is told on the speaker's thread whether there was one. */
    public Speaker(Consumer<Boolean> deviceFound) {
        this(AudioSystem::getSourceDataLine, System::nanoTime, deviceFound);
    }

    Speaker(Lines lines, LongSupplier nanoClock, Consumer<Boolean> deviceFound) {
        this.lines = lines;
        this.nanoClock = nanoClock;
        this.deviceFound = deviceFound;
        thread.setDaemon(true);
    }

    public void start() {
        thread.start();
    }

    /** Queues a cue, or drops it if the queue is full. */
    @Override
    public void play(Cue cue) {
        if (cues.offer(cue)) {
            LockSupport.unpark(thread);
        }
    }

    @Override
    public void setMusic(Music other) {
        music = other;
        LockSupport.unpark(thread);
    }

    @Override
    public void setVolumes(Volumes other) {
        volumes = other;
        LockSupport.unpark(thread);
    }

    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(thread);
    }

    private void run() {
        Mixer mixer = new Mixer();
        while (!closed) {
            updateMixer(mixer);
            if (mixer.isSilent()) {
                LockSupport.park();
                continue;
            }
            Result result = playOnADevice(mixer);
            if (result == Result.FAILED) {
                deviceFound.accept(false);
                waitBeforeRetry();
            }
            if (result != Result.WRITTEN) {
                // The sounds of the meantime would come too late.
                cues.clear();
                mixer = new Mixer();
            }
        }
    }

    /** Plays until a long silence, or until the device stalls or fails. A missing device counts as a failure. */
    private Result playOnADevice(Mixer mixer) {
        float[] block = new float[Mixer.BLOCK];
        ByteBuffer bytes = ByteBuffer.allocate(Mixer.BLOCK * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        try (SourceDataLine line = lines.get(FORMAT)) {
            line.open(FORMAT, BUFFER_SAMPLES * Short.BYTES);
            line.start();
            deviceFound.accept(true);
            LineWriter writer = new LineWriter(line, nanoClock);
            for (int silent = 0; silent < SILENT_BLOCKS_KEPT && !closed; silent = mixer.isSilent() ? silent + 1 : 0) {
                updateMixer(mixer);
                mixer.render(block);
                for (int index = 0; index < block.length; index++) {
                    bytes.putShort(index * Short.BYTES, (short) Math.round(block[index] * Short.MAX_VALUE));
                }
                Result result = writer.write(bytes.array());
                if (result != Result.WRITTEN) {
                    return result;
                }
            }
            return Result.WRITTEN;
        } catch (LineUnavailableException | IllegalArgumentException | IllegalStateException | LinkageError noDevice) {
            return Result.FAILED;
        }
    }

    private void updateMixer(Mixer mixer) {
        mixer.setVolumes(volumes);
        mixer.setMusic(music);
        for (Cue cue = cues.poll(); cue != null; cue = cues.poll()) {
            mixer.play(cue);
        }
    }

    private void waitBeforeRetry() {
        long until = nanoClock.getAsLong() + RETRY_NANOS;
        while (!closed && until - nanoClock.getAsLong() > 0) {
            LockSupport.parkNanos(until - nanoClock.getAsLong());
        }
    }
}
