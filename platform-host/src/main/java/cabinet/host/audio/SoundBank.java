package cabinet.host.audio;

import cabinet.runtime.assets.Samples;

/** The sounds of one run, played by id. Unknown ids and numbers out of range are harmless. */
public final class SoundBank implements AutoCloseable {
    private final Audio audio;
    private final Channel channel = new Channel();

    SoundBank(Audio audio) {
        this.audio = audio;
    }

    /** Adds a sound, unless the bank has one with that id. */
    public void add(Samples samples) {
        audio.send(mixer -> channel.add(samples));
    }

    /** Plays a sound once, at a volume from 0 to 1, a pitch from 0.25 to 4 and a pan from -1 to 1. While paused it does nothing. */
    public void play(int id, double volume, double pitch, double pan) {
        double heardPan = Double.isNaN(pan) ? 0 : Math.max(-1, Math.min(1, pan));
        double heardPitch = Double.isNaN(pitch) ? 1 : Math.max(0.25, Math.min(4, pitch));
        audio.sendSound(mixer -> mixer.play(channel, id, Audio.volume(volume), heardPitch, heardPan));
    }

    /** Ends every playing of a sound, other than its loop. */
    public void stop(int id) {
        audio.send(mixer -> mixer.stop(channel, id));
    }

    /** Keeps a sound repeating, or changes its volume if it already is. Volume 0 stops it. */
    public void loop(int id, double volume) {
        audio.send(mixer -> mixer.loop(channel, id, Audio.volume(volume)));
    }

    /** Holds everything that is playing, or lets it go on. */
    public void setPaused(boolean paused) {
        audio.send(mixer -> mixer.setPaused(channel, paused));
    }

    /** Ends everything that is playing, loops included. */
    public void stopAll() {
        audio.send(mixer -> mixer.stop(channel));
    }

    /** Ends everything and frees the sounds. */
    @Override
    public void close() {
        audio.send(mixer -> mixer.discard(channel));
    }
}
