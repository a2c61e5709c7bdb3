package cabinet.runtime.run;

import java.util.concurrent.atomic.AtomicLong;

/** Shows another thread where the game thread is and that it is getting on, at next to no cost to a tick. */
public final class Pulse {
    /** A kind of call into plugin code, and the seconds that one may take. */
    public enum Place {
        DESCRIBE("describe", 10),
        CONSTRUCTOR("its constructor", 10),
        UPDATE("update", 5),
        COLLIDE("collide", 5),
        RENDER("render", 5),
        REPORT("report", 5),
        WORK("background work", Integer.MAX_VALUE),
        TOOL("a tool", Integer.MAX_VALUE),
        /** Outside plugin code. */
        PLATFORM("the platform", Integer.MAX_VALUE);

        private final String words;
        private final int seconds;

        Place(String words, int seconds) {
            this.words = words;
            this.seconds = seconds;
        }

        public String words() {
            return words;
        }

        public int seconds() {
            return seconds;
        }
    }

    private static final Place[] PLACES = Place.values();
    private static final int PLACE_BITS = 4;

    private final AtomicLong shown = new AtomicLong(Place.PLATFORM.ordinal());
    private long calls;

    public void enter(Place place) {
        shown.setOpaque(++calls << PLACE_BITS | place.ordinal());
    }

    /** A number that differs after every {@link #enter}. */
    public long beat() {
        return shown.getOpaque();
    }

    public Place place() {
        return PLACES[(int) beat() & ((1 << PLACE_BITS) - 1)];
    }

    public GameFailure blame(Throwable thrown) {
        return GameFailure.crash(place().words(), thrown);
    }
}
