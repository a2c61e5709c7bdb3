package cabinet.host.audio;

import static cabinet.runtime.text.Messages.message;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Holds the speaker while there is one: finds it, notices its loss, and rests it when nothing plays. */
final class Output {
    static final long RETRY_NANOS = 3_000_000_000L;
    static final long REST_AFTER_NANOS = 5_000_000_000L;

    private final Supplier<Optional<Speaker>> speakers;
    private final Consumer<String> warnings;
    private final LongSupplier clock;
    private @Nullable Speaker speaker;
    private boolean awake;
    private boolean missing;
    private long lastTried;
    private long lastHeard;

    Output(Supplier<Optional<Speaker>> speakers, Consumer<String> warnings, LongSupplier clock) {
        this.speakers = speakers;
        this.warnings = warnings;
        this.clock = clock;
    }

    Optional<Speaker> current() {
        return Optional.ofNullable(speaker);
    }

    boolean awake() {
        return awake;
    }

    /** Returns a speaker that is ready to play, if there is one to be had. */
    Optional<Speaker> wake() {
        lastHeard = clock.getAsLong();
        if (speaker != null && !awake) {
            if (speaker.stillTheDefault()) {
                speaker.setResting(false);
            } else {
                close();
            }
        }
        if (speaker != null && !speaker.connected()) {
            close();
        }
        if (speaker == null && (!missing || lastHeard - lastTried >= RETRY_NANOS)) {
            find();
        }
        awake = speaker != null;
        return current();
    }

    private void find() {
        speaker = speakers.get().orElse(null);
        lastTried = clock.getAsLong();
        if (speaker == null && !missing) {
            warnings.accept(message("audio.no_device"));
        }
        missing = speaker == null;
    }

    void upkeep() {
        if (speaker == null || !awake) {
            return;
        }
        if (!speaker.connected()) {
            wake();
        } else if (speaker.sounding()) {
            lastHeard = clock.getAsLong();
        } else if (clock.getAsLong() - lastHeard >= REST_AFTER_NANOS) {
            speaker.setResting(true);
            awake = false;
        }
    }

    void close() {
        current().ifPresent(Speaker::close);
        speaker = null;
        awake = false;
    }
}
