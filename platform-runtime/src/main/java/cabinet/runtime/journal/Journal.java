package cabinet.runtime.journal;

import cabinet.runtime.text.LineReader;
import cabinet.runtime.wire.MalformedException;
import cabinet.runtime.wire.WireWriter;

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
        return new Cursor(log.view());
    }

    /** Adds an entry to the tick in progress, which is number {@link #ticks}. */
    public void add(Entry entry) {
        if (lastEntryTick == UNKNOWN) {
            lastEntryTick = 0;
            for (Cursor cursor = cursor(); cursor.hasEntry(); cursor.take()) {
                lastEntryTick = cursor.tick();
            }
        }
        log.unsigned(ticks - lastEntryTick);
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
        for (Cursor cursor = cursor(); cursor.hasEntry(); ) {
            long tick = cursor.tick();
            Entry entry = cursor.take();
            boolean inTime = entry.kind() == Entry.Kind.COUNTED_FACT ? tick == 0 : tick < ticks;
            boolean knownAction = entry.kind().compareTo(Entry.Kind.AXIS) > 0 || header.hasAction(entry.action());
            if (!inTime || !knownAction || entry.text().length() > LineReader.LONGEST_LINE) {
                throw new MalformedException("an event in tick " + tick + " is not valid");
            }
        }
    }

    private Change changeFrom(int offset) {
        return new Change(offset, log.copyFrom(offset), ticks, assisted);
    }
}
