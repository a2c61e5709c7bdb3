package cabinet.host.audio;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.openal.SOFTLoopback.*;

import cabinet.runtime.assets.Samples;
import cabinet.runtime.assets.Track;
import cabinet.runtime.protocol.Command;
import cabinet.runtime.run.Playing;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.SOFTLoopback;
import org.lwjgl.openal.SOFTSystemEvents;

/** Listens to what OpenAL really mixes, through its loopback device. */
class AudioTest {
    private static final int RATE = 44_100;
    private static final int BEEP = 3;
    private static final Track TRACK = new Track(0, RATE, RATE, 0, RATE);

    private final List<String> warnings = new ArrayList<>();
    private final AtomicLong now = new AtomicLong();
    private volatile boolean pluggedIn = true;
    private long device;
    private @Nullable Speaker speaker;
    private int openings;
    private boolean asleep;
    private final Audio audio = new Audio(this::open, warnings::add, now::get);
    private final SoundBank bank = audio.newBank();
    private final MusicPlayer music = audio.newMusicPlayer();
    private int speakers = ALC_MONO_SOFT;

    private Optional<Speaker> open() {
        openings++;
        if (!pluggedIn) {
            return Optional.empty();
        }
        device = alcLoopbackOpenDeviceSOFT((ByteBuffer) null);
        int[] format = {
            ALC10.ALC_FREQUENCY, RATE, ALC_FORMAT_CHANNELS_SOFT, speakers, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT
        };
        speaker = new Speaker(device, format) {
            @Override
            boolean connected() {
                return pluggedIn && super.connected();
            }

            @Override
            void setResting(boolean resting) {
                asleep = resting;
            }
        };
        return Optional.of(speaker);
    }

    @BeforeEach
    void addHalfASecondAt441Hertz() {
        bank.add(new Samples(BEEP, RATE, 1, wave(0, RATE / 2)));
    }

    @AfterEach
    void close() {
        audio.close();
    }

    @Test
    void aSoundComesOutAtItsPitchAndThenEnds() {
        bank.play(BEEP, 1, 1, 0);
        assertThat(cycles(listen(1))).isBetween(218L, 224L);
        assertThat(peak(0.2)).isZero();
        bank.play(BEEP, 1, 2, 0);
        assertThat(cycles(listen(0.2))).isBetween(172L, 180L);
    }

    @Test
    void volumesMultiplyAndApplyToWhatIsPlaying() {
        bank.loop(BEEP, 1);
        double full = peak(0.1);
        assertThat(full).isGreaterThan(0.1);
        bank.loop(BEEP, 0.5);
        assertThat(peak(0.1) / full).isCloseTo(0.5, within(0.02));
        audio.setVolumes(0.5, 1, 1, 0);
        assertThat(peak(0.1) / full).isCloseTo(0.125, within(0.01));
        audio.setVolumes(1, 0, 1, 1);
        assertThat(peak(0.1)).isZero();
        audio.play(MenuSound.NEW_RECORD);
        assertThat(peak(0.1)).isGreaterThan(0.02);
    }

    @Test
    void aPauseHoldsSoundsAndStoppingEndsLoops() {
        bank.play(BEEP, 1, 1, 0);
        listen(0.1);
        bank.setPaused(true);
        bank.play(BEEP, 1, 1, 0);
        assertThat(peak(1)).isZero();
        bank.setPaused(false);
        assertThat(cycles(listen(1))).isBetween(170L, 182L);
        bank.loop(BEEP, 1);
        listen(2);
        assertThat(peak(0.1)).isPositive();
        bank.stopAll();
        assertThat(peak(0.1)).isZero();
    }

    @Test
    void nonsenseIsHarmless() {
        audio.warmUp();
        bank.add(new Samples(4, 0, 3, new short[7]));
        bank.play(4, 1, 1, 0);
        bank.play(99, 1, 1, 0);
        bank.loop(-1, 1);
        bank.play(BEEP, Double.NaN, 1, 0);
        bank.loop(BEEP, Double.NEGATIVE_INFINITY);
        assertThat(peak(0.1)).isZero();
        bank.play(BEEP, Double.POSITIVE_INFINITY, Double.NaN, 0);
        assertThat(cycles(listen(1))).isBetween(218L, 224L);
        assertThat(onAudioThread(AL10::alGetError)).isZero();
    }

    @Test
    void aFloodOfSoundsNeitherClipsNorEndsALoop() {
        bank.loop(BEEP, 1);
        for (int i = 0; i < 20_000; i++) {
            bank.play(BEEP, 1, 1, 0);
        }
        assertThat(peak(0.1)).isBetween(0.5, 1.001);
        listen(1);
        assertThat(peak(0.1)).isPositive();
    }

    @Test
    void closingABankFreesItsSounds() {
        bank.loop(BEEP, 1);
        assertThat(buffers()).isEqualTo(1);
        bank.close();
        bank.add(new Samples(BEEP, RATE, 1, new short[] {9000, -9000}));
        bank.loop(BEEP, 1);
        assertThat(peak(0.1)).isZero();
        assertThat(buffers()).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void menuSoundsAreAudibleAndShort(MenuSound sound) {
        audio.play(sound);
        assertThat(largest(listen(1.5))).isBetween(0.03, 0.9);
        assertThat(peak(0.1)).isZero();
    }

    @Test
    void withNoDeviceThereIsOneWarningAndSoundComesWithTheDevice() {
        pluggedIn = false;
        for (int second = 0; second < 9; second++) {
            audio.play(MenuSound.MOVE);
            later(1_000_000_000);
        }
        assertThat(openings).isEqualTo(3);
        pluggedIn = true;
        bank.play(BEEP, 1, 1, 0);
        assertThat(peak(0.1)).isPositive();
        assertThat(warnings).hasSize(1);
    }

    @Test
    void aLoopReturnsAfterTheDeviceWasUnplugged() {
        bank.loop(BEEP, 1);
        double before = peak(0.1);
        pluggedIn = false;
        later(Output.RETRY_NANOS);
        later(Output.RETRY_NANOS);
        pluggedIn = true;
        later(Output.RETRY_NANOS);
        assertThat(peak(0.1)).isCloseTo(before, within(0.01));
        assertThat(warnings).hasSize(1);
    }

    @Test
    void aLoopMovesToHeadphonesThatArePluggedInWhileItPlays() {
        bank.loop(BEEP, 1);
        double before = peak(0.1);
        requireNonNull(speaker).deviceChanged(SOFTSystemEvents.ALC_CAPTURE_DEVICE_SOFT);
        later(1);
        assertThat(openings).as("a microphone changes nothing").isEqualTo(1);
        requireNonNull(speaker).deviceChanged(SOFTSystemEvents.ALC_PLAYBACK_DEVICE_SOFT);
        later(1);
        later(1);
        assertThat(openings).isEqualTo(2);
        assertThat(peak(0.1)).isCloseTo(before, within(0.01));
        assertThat(warnings).isEmpty();
    }

    @Test
    void theDeviceOpensLateAndRestsWhenSilent() {
        audio.setVolumes(1, 1, 1, 1);
        later(1);
        assertThat(openings).isZero();
        bank.play(BEEP, 1, 1, 0);
        listen(1);
        later(Output.REST_AFTER_NANOS);
        assertThat(asleep).isTrue();
        bank.loop(BEEP, 1);
        later(Output.REST_AFTER_NANOS);
        assertThat(asleep).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aPanMovesMonoAndStereoSounds(int channels) {
        speakers = SOFTLoopback.ALC_STEREO_SOFT;
        bank.add(new Samples(9, RATE, channels, wave(0, RATE / 10 * 2)));

        for (int pan = -1; pan <= 1; pan++) {
            bank.play(9, 1, 1, pan);
            float[] heard = listen(1);
            double[] sides = new double[2];
            IntStream.range(0, heard.length).forEach(i -> sides[i % 2] += Math.abs(heard[i]));
            assertThat((sides[1] - sides[0]) / (sides[0] + sides[1])).isCloseTo(pan, within(0.05));
        }
    }

    @Test
    void stoppingASoundLeavesTheOthers() {
        bank.add(new Samples(9, RATE, 1, wave(0, RATE)));
        bank.play(9, 1, 1, 0);
        bank.play(BEEP, 1, 1, 0);
        bank.play(BEEP, 1, 1, 0);
        bank.stop(BEEP);
        assertThat(peak(0.1)).isBetween(0.1, 0.3);
        bank.stop(9);
        assertThat(peak(0.1)).isZero();
    }

    @Test
    void musicPlaysOnWithoutAGapThroughAFrameOfFiveSeconds() {
        for (int frame = 0; frame < 20; frame++) {
            musicFrame(1, 0);
        }
        assertThat(musicFrame(1, 0)).as("it decodes only so far ahead").isEmpty();

        assertThat(cycles(listen(5))).isBetween(2204L, 2206L);
        later(1);
        assertThat(musicFrame(1, RATE / 5))
                .as("and goes on from there, though the ticks fell behind")
                .containsExactly(6L * RATE);
        assertThat(cycles(listen(1.5))).isBetween(660L, 663L);
    }

    @Test
    void musicStartsWhereTheRunStandsAfterAJumpAPauseOrALostDevice() {
        assertThat(musicFrame(1, 100)).containsExactly(0L);
        assertThat(musicFrame(2, 7L * RATE)).containsExactly(7L * RATE);
        music.follow(List.of());
        assertThat(peak(0.1)).isZero();
        assertThat(buffers()).isZero();
        assertThat(musicFrame(2, 8L * RATE)).containsExactly(8L * RATE);

        onAudioThread(now::get);
        requireNonNull(speaker).deviceChanged(SOFTSystemEvents.ALC_PLAYBACK_DEVICE_SOFT);
        later(1);
        assertThat(musicFrame(2, 10L * RATE)).containsExactly(10L * RATE);
        assertThat(peak(0.1)).isPositive();
    }

    @Test
    void musicHasItsOwnVolumeAndIsNotDecodedWhenThatIsOff() {
        musicFrame(1, 0);
        double full = peak(0.1);
        audio.setVolumes(1, 0, 0.5, 0);
        assertThat(peak(0.1) / full).isCloseTo(0.25, within(0.01));
        audio.setVolumes(1, 1, 0, 1);
        assertThat(musicFrame(1, 0)).isEmpty();
    }

    /** Plays the part of a game whose music is an endless tone, and returns the places that it was asked for. */
    private List<Long> musicFrame(int take, long played) {
        music.follow(List.of(new Playing(TRACK, take, played, 1)));
        List<Command.Decode> asked =
                music.requests().stream().map(Command.Decode.class::cast).toList();
        music.accept(asked.stream()
                .map(each -> new Samples(0, RATE, 1, wave(each.played(), each.frames())))
                .toList());
        return asked.stream().map(Command.Decode::played).toList();
    }

    private static short[] wave(long from, int frames) {
        short[] pcm = new short[frames];
        for (int i = 0; i < pcm.length; i++) {
            pcm[i] = (short) (8000 * Math.sin(2 * Math.PI * (from + i) / 100));
        }
        return pcm;
    }

    private void later(long nanos) {
        onAudioThread(() -> now.addAndGet(nanos));
        audio.send(Mixer::upkeep);
        onAudioThread(now::get);
    }

    private long buffers() {
        return onAudioThread(
                () -> IntStream.range(1, 200).filter(AL10::alIsBuffer).count());
    }

    private <T> T onAudioThread(Supplier<T> question) {
        var answer = new CompletableFuture<T>();
        audio.send(mixer -> answer.complete(question.get()));
        return answer.orTimeout(30, TimeUnit.SECONDS).join();
    }

    private float[] listen(double seconds) {
        return onAudioThread(() -> {
            float[] heard = new float[(int) (seconds * RATE)];
            alcRenderSamplesSOFT(device, heard, heard.length / (speakers == ALC_MONO_SOFT ? 1 : 2));
            return heard;
        });
    }

    /** Skips the first moment, in which OpenAL fades from the level before. */
    private double peak(double seconds) {
        listen(0.05);
        double peak = largest(listen(seconds));
        return peak < 1e-4 ? 0 : peak;
    }

    private static double largest(float[] heard) {
        return IntStream.range(0, heard.length)
                .mapToDouble(i -> Math.abs(heard[i]))
                .max()
                .orElseThrow();
    }

    private static long cycles(float[] heard) {
        return IntStream.range(1, heard.length)
                .filter(i -> heard[i - 1] < 0.02 && heard[i] >= 0.02)
                .count();
    }
}
