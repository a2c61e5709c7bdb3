package cabinet.runtime.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.runtime.failure.Reason.Kind;
import cabinet.runtime.wire.MalformedException;
import cabinet.runtime.wire.WireReader;
import cabinet.runtime.wire.WireWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** The bytes of replays and unfinished runs. The format is in docs/formats.md. */
public final class JournalFile {
    public static final int VERSION = 2;
    /** Room for a full journal that did not compress, with its header and seal. */
    public static final int MOST_BYTES = Journal.MOST_BYTES + (8 << 20);

    /** Parsed text takes many times its bytes, so the header and the seal have limits of their own. */
    private static final int MOST_HEADER_BYTES = 2 << 20;

    private static final int MOST_SEAL_BYTES = 6 << 20;
    private static final byte[] MAGIC = "CABINET".getBytes(UTF_8);
    private static final int HEADER = 'H';
    private static final int CHANGE = 'C';
    private static final int PACKED = 'P';
    private static final int SEAL = 'S';

    private JournalFile() {}

    /** An unsealed file with the journal so far, to which {@link #appendix} can be added. */
    public static byte[] unsealed(Journal journal) {
        WireWriter file = new WireWriter();
        file.raw(MAGIC);
        file.unsignedByte(VERSION);
        file.raw(Block.of(HEADER, journal.header()::write).bytes());
        file.raw(Block.of(PACKED, out -> out.block(deflate(journal.whole()))).bytes());
        return file.copyFrom(0);
    }

    /** The bytes to append to an unsealed file. */
    public static byte[] appendix(Change change) {
        return Block.of(CHANGE, change::write).bytes();
    }

    public static byte[] sealed(Replay replay) {
        WireWriter file = new WireWriter();
        file.raw(unsealed(replay.journal()));
        file.raw(Block.of(SEAL, replay.seal()::write).bytes());
        return file.copyFrom(0);
    }

    /** @throws MalformedException if the replay would not be read back with this seal */
    public static void checkSeal(Replay replay) {
        if (replay.seal().ticks() != replay.journal().ticks()) {
            throw new MalformedException("its seal does not close it");
        }
        withinLimits(Block.of(SEAL, replay.seal()::write));
    }

    /** A file's bytes; one past the limit is refused unread. */
    public static byte[] load(Path file) throws IOException, ReplayException {
        if (Files.size(file) <= MOST_BYTES) {
            try (InputStream in = Files.newInputStream(file)) {
                byte[] bytes = in.readNBytes(MOST_BYTES + 1);
                if (bytes.length <= MOST_BYTES) {
                    return bytes;
                }
            }
        }
        throw new ReplayException(Kind.REPLAY_TOO_LARGE);
    }

    /** Whether a file that begins with these bytes is meant to be a journal. */
    public static boolean isJournal(byte[] start) {
        return start.length >= MAGIC.length && Arrays.equals(start, 0, MAGIC.length, MAGIC, 0, MAGIC.length);
    }

    /** Reads a replay, refusing any that is not whole and unchanged. */
    public static Replay readSealed(byte[] bytes) throws ReplayException {
        WireReader file = open(bytes);
        try {
            Journal journal = readStart(file);
            Block block = next(file);
            if (block == null || block.type() != SEAL) {
                throw new ReplayException(Kind.NO_SEAL);
            }
            State seal = State.read(block.expect(SEAL));
            if (next(file) != null || seal.ticks() != journal.ticks()) {
                throw new MalformedException("its seal does not close it");
            }
            return new Replay(usable(journal, bytes), seal);
        } catch (MalformedException e) {
            throw damaged(e);
        }
    }

    /** Reads as much of a journal as is whole, which is what resuming needs after a kill in mid-write. */
    public static Journal readBeginning(byte[] bytes) throws ReplayException {
        WireReader file = open(bytes);
        try {
            Journal journal = readStart(file);
            while (applyNext(file, journal)) {}
            return usable(journal, bytes);
        } catch (MalformedException e) {
            throw damaged(e);
        }
    }

    private static ReplayException damaged(MalformedException cause) {
        return cause instanceof UnknownPartException
                ? new ReplayException(Kind.NEWER_CONTENT)
                : new ReplayException(Kind.DAMAGED, String.valueOf(cause.getMessage()));
    }

    private static WireReader open(byte[] bytes) throws ReplayException {
        if (!isJournal(bytes) || bytes.length == MAGIC.length) {
            throw new ReplayException(bytes.length == 0 ? Kind.EMPTY : Kind.NOT_A_REPLAY);
        }
        int version = bytes[MAGIC.length] & 0xFF;
        if (version > VERSION) {
            throw new ReplayException(Kind.NEWER_FORMAT, version, VERSION);
        }
        if (version == 0) {
            throw new ReplayException(Kind.DAMAGED, "it has no format version");
        }
        return new WireReader(ByteBuffer.wrap(bytes).position(MAGIC.length + 1));
    }

    private static Journal readStart(WireReader file) {
        Journal journal = new Journal(Header.read(expect(HEADER, file)));
        journal.apply(Change.read(new WireReader(inflate(expect(PACKED, file).block()))));
        return journal;
    }

    private static boolean applyNext(WireReader file, Journal journal) {
        try {
            journal.apply(Change.read(expect(CHANGE, file)));
            return true;
        } catch (UnknownPartException newer) {
            // Resuming from before it would throw away what a later release has played.
            throw newer;
        } catch (MalformedException endOfValidPart) {
            return false;
        }
    }

    /** Changes count in the bytes of the file's own format, so its entries are converted only once all are applied. */
    private static Journal usable(Journal journal, byte[] file) {
        if (file[MAGIC.length] == 1) {
            WireReader old = new WireReader(journal.whole().added());
            WireWriter log = new WireWriter();
            while (!old.atEnd()) {
                log.unsigned(old.unsigned());
                Entry.readFormat1(old).write(log);
            }
            journal.apply(new Change(0, log.copyFrom(0), journal.ticks(), journal.assisted()));
        }
        journal.validate();
        return journal;
    }

    private static WireReader expect(int type, WireReader file) {
        Block block = next(file);
        if (block == null) {
            throw new MalformedException("it ends too soon");
        }
        return block.expect(type);
    }

    /** The next block that may not be skipped, or null at the file's end. */
    private static @Nullable Block next(WireReader file) {
        while (!file.atEnd()) {
            Block block = Block.read(file);
            if (List.of(HEADER, PACKED, CHANGE, SEAL).contains(block.type())) {
                return withinLimits(block);
            } else if (!Block.isSkippable(block.type())) {
                throw new UnknownPartException();
            }
        }
        return null;
    }

    private static Block withinLimits(Block block) {
        if (block.type() == HEADER && block.content().length > MOST_HEADER_BYTES) {
            throw new MalformedException("its header is larger than the limit of 2 MB");
        }
        if (block.type() == SEAL && block.content().length > MOST_SEAL_BYTES) {
            throw new MalformedException("its seal is larger than the limit of 6 MB");
        }
        return block;
    }

    private static byte[] deflate(Change change) {
        WireWriter plain = new WireWriter();
        change.write(plain);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(plain.copyFrom(0));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    private static byte[] inflate(byte[] packed) {
        // A change's own fields take a few bytes beside the log.
        int limit = Journal.MOST_BYTES + 32;
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            byte[] plain = in.readNBytes(limit);
            if (plain.length == limit) {
                throw new MalformedException("it unpacks to more than the limit of 64 MB");
            }
            return plain;
        } catch (IOException e) {
            throw new MalformedException("its events cannot be unpacked");
        }
    }
}
