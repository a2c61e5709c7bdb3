package cabinet.runtime.journal;

import cabinet.runtime.text.LineReader;
import cabinet.runtime.wire.MalformedException;
import cabinet.runtime.wire.WireWriter;
import java.nio.ByteBuffer;

/** A run as written down so far. Entries stay packed, so it takes as much memory as its file does unpacked. */
public final class Journal {
    public static final int MOST_BYTES = 64 << 20;
    public static final long MOST_SECONDS = 24 * 60 * 60;

    private static final long UNKNOWN = -1;

    private final Header header;
    private final WireWriter log = new WireWriter();
    private long ticks;
    private boolean assisted;
    private long lastEntryTick;
    private int unchangedBytes;

    public Journal(Header header) {
        this.header = header;
    }

    public Header header() {
        return header;
    }

    /** How many ticks it covers. */
    public long ticks() {
        return ticks;
    }

    public boolean assisted() {
        return assisted;
    }

    public int bytes() {
        return log.size();
    }

    public long mostTicks() {
        return MOST_SECONDS * header.tickRate();
    }

    public Cursor cursor() {
        return new Cursor(log.view(), 0);
    }

    /** Adds an entry to the tick in progress, which is number {@link #ticks}. */
    public void add(Entry entry) {
        log.unsigned(ticks - lastEntryTick());
        entry.write(log);
        lastEntryTick = ticks;
    }

    public void endTick() {
        ticks++;
    }

    /** For good: not even undo takes it back. */
    public void markAssisted() {
        assisted = true;
    }

    /** Keeps the first ticks alone, and returns the change that would put the rest back. */
    public Change truncate(long keptTicks) {
        Cursor cursor = cursor();
        while (cursor.tick() < keptTicks || (cursor.hasEntry() && cursor.peek().kind() == Entry.Kind.COUNTED_FACT)) {
            cursor.take();
        }
        Change removed = changeFrom(cursor.offset());
        apply(new Change(cursor.offset(), new byte[0], Math.min(ticks, keptTicks), assisted));
        return removed;
    }

    /** What has changed since the last call. */
    public Change takeChange() {
        Change change = changeFrom(unchangedBytes);
        unchangedBytes = log.size();
        return change;
    }

    /** The change that makes this journal from an empty one. */
    public Change whole() {
        return changeFrom(0);
    }

    /**
     * Applies a change from a source that is not trusted. One that only adds costs no more than what it adds.
     *
     * @throws MalformedException having changed nothing, unless every entry could then be read and played
     */
    public void applyChecked(Change change) {
        long tick = change.keptBytes() == log.size() ? lastEntryTick() : tickOfEntryBefore(change.keptBytes());
        if (tick > 0 && tick >= change.ticks()) {
            throw invalidEvent(tick);
        }
        tick = validate(new Cursor(ByteBuffer.wrap(change.added()), tick), tick, change.ticks());
        if (change.ticks() == 0 && change.keptBytes() > 0) {
            validate(new Cursor(log.view().limit(change.keptBytes()), 0), 0, 0);
        }
        apply(change);
        lastEntryTick = tick;
    }

    private long lastEntryTick() {
        if (lastEntryTick == UNKNOWN) {
            lastEntryTick = tickOfEntryBefore(log.size());
        }
        return lastEntryTick;
    }

    private long tickOfEntryBefore(int offset) {
        long tick = 0;
        Cursor cursor = cursor();
        for (; cursor.hasEntry() && cursor.offset() < offset; cursor.take()) {
            tick = cursor.tick();
        }
        if (cursor.offset() != offset) {
            throw new MalformedException("a change begins in the middle of an event");
        }
        return tick;
    }

    /** Checks the change's sizes; {@link #validate} checks its content. */
    public void apply(Change change) {
        if (change.keptBytes() > log.size()) {
            throw new MalformedException("a part of the journal is missing");
        }
        if (change.added().length > MOST_BYTES - change.keptBytes()) {
            throw new MalformedException("it is larger than the limit of 64 MB");
        }
        if (change.ticks() > mostTicks()) {
            throw new MalformedException("it is longer than the limit of 24 hours");
        }
        log.truncate(change.keptBytes());
        log.raw(change.added());
        ticks = change.ticks();
        assisted |= change.assisted();
        lastEntryTick = UNKNOWN;
        unchangedBytes = Math.min(unchangedBytes, change.keptBytes());
    }

    /** An independent journal with the same entries under the given header. */
    public Journal copy(Header newHeader) {
        Journal copy = new Journal(newHeader);
        copy.apply(whole());
        return copy;
    }

    /** @throws MalformedException unless every entry can be read and played */
    public void validate() {
        validate(cursor(), 0, ticks);
    }

    /** Returns the tick of the last entry, or {@code tickBefore} if there is none. */
    private long validate(Cursor cursor, long tickBefore, long length) {
        long tick = tickBefore;
        while (cursor.hasEntry()) {
            tick = cursor.tick();
            Entry entry = cursor.take();
            boolean inTime = entry.kind() == Entry.Kind.COUNTED_FACT ? tick == 0 : tick < length;
            boolean knownAction = entry.kind().compareTo(Entry.Kind.AXIS) > 0 || header.hasAction(entry.action());
            if (!inTime || !knownAction || entry.text().length() > LineReader.LONGEST_LINE) {
                throw invalidEvent(tick);
            }
        }
        return tick;
    }

    private static MalformedException invalidEvent(long tick) {
        return new MalformedException("an event in tick " + tick + " is not valid");
    }

    private Change changeFrom(int offset) {
        return new Change(offset, log.copyFrom(offset), ticks, assisted);
    }
}
