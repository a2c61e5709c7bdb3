package cabinet.host.audio;

import java.util.Optional;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The host's sound output. No call waits for the device, and making one costs nothing: OpenAL is loaded on a thread of
 * its own, at {@link #warmUp} or at the first sound. Use it from one thread.
 */
public final class Audio implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Audio.class);
    /** A game may ask for any number of sounds; far fewer than this can be heard at once. */
    private static final int MOST_WAITING_SOUNDS = 256;
    /** A sound that waited longer, behind a slow device, no longer belongs to what is on the screen. */
    private static final long STALE_NANOS = 250_000_000;

    private static final long UPKEEP_MILLIS = 500;

    private final ScheduledThreadPoolExecutor thread = new ScheduledThreadPoolExecutor(
            1,
            task -> {
                Thread worker = new Thread(task, "audio");
                worker.setDaemon(true);
                return worker;
            },
            new ThreadPoolExecutor.DiscardPolicy());
    private final AtomicInteger waitingSounds = new AtomicInteger();
    private final LongSupplier clock;
    private final Mixer mixer;
    private boolean upkeepPlanned;
    private boolean musicAudible = true;

    /**
     * Plays on the system's default device.
     *
     * @param warnings told once, on the audio thread, each time that sound is lost
     */
    public Audio(Consumer<String> warnings) {
        this(() -> Speaker.openDefault(), warnings, System::nanoTime);
    }

    Audio(Supplier<Optional<Speaker>> speakers, Consumer<String> warnings, LongSupplier clock) {
        this.clock = clock;
        mixer = new Mixer(new Output(speakers, warnings, clock));
        thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    /** Opens the device in the background, so that the first sound is on time. Call it after the first frame. */
    public void warmUp() {
        send(Mixer::warmUp);
    }

    /** Takes positions of sliders from 0 to 1, and applies them on a curve that sounds even, also to what is playing. */
    public void setVolumes(double master, double game, double music, double menu) {
        double gameGain = Math.pow(volume(master) * volume(game), 2);
        double menuGain = Math.pow(volume(master) * volume(menu), 2);
        double musicGain = Math.pow(volume(master) * volume(music), 2);
        musicAudible = musicGain > 0;
        send(target -> target.setGains(gameGain, musicGain, menuGain));
    }

    boolean isMusicAudible() {
        return musicAudible;
    }

    public void play(MenuSound sound) {
        sendSound(target -> target.play(sound));
    }

    /** Makes an empty bank for the sounds of one run. */
    public SoundBank newBank() {
        return new SoundBank(this);
    }

    public MusicPlayer newMusicPlayer() {
        return new MusicPlayer(this);
    }

    /** Brings any number, even NaN, into the range from 0 to 1. */
    static double volume(double wanted) {
        return wanted > 0 ? Math.min(1, wanted) : 0;
    }

    void sendSound(Consumer<Mixer> command) {
        if (waitingSounds.get() < MOST_WAITING_SOUNDS) {
            waitingSounds.incrementAndGet();
            long asked = clock.getAsLong();
            send(target -> {
                waitingSounds.decrementAndGet();
                if (clock.getAsLong() - asked < STALE_NANOS) {
                    command.accept(target);
                }
            });
        }
    }

    void send(Consumer<Mixer> command) {
        thread.execute(() -> run(command));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task logs its own failure.
    private void run(Consumer<Mixer> command) {
        try {
            command.accept(mixer);
        } catch (RuntimeException e) {
            LOG.warn("A sound could not be played", e);
        }
        if (!upkeepPlanned && mixer.needsUpkeep()) {
            upkeepPlanned = true;
            thread.schedule(this::upkeep, UPKEEP_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private void upkeep() {
        upkeepPlanned = false;
        run(Mixer::upkeep);
    }

    /** Releases the device, and waits for that a moment at most. */
    @Override
    public void close() {
        send(Mixer::close);
        thread.shutdown();
        try {
            if (!thread.awaitTermination(2, TimeUnit.SECONDS)) {
                LOG.warn("The sound device did not close in time");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
