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
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** The bytes of replays and unfinished runs. The format is in docs/formats.md. */
public final class JournalFile {
    public static final int VERSION = 1;
    /** Room for a full journal that did not compress, with its header and seal. */
    public static final int MOST_BYTES = Journal.MOST_BYTES + (8 << 20);

    /** Parsed text takes many times its bytes, so the header and the seal have limits of their own. */
    private static final int MOST_HEADER_BYTES = 1 << 20;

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
        file.raw(block(HEADER, journal.header()::write));
        file.raw(block(PACKED, out -> out.block(deflate(journal.whole()))));
        return file.copyFrom(0);
    }

    /** The bytes to append to an unsealed file. */
    public static byte[] appendix(Change change) {
        return block(CHANGE, change::write);
    }

    public static byte[] sealed(Replay replay) {
        WireWriter file = new WireWriter();
        file.raw(unsealed(replay.journal()));
        file.raw(block(SEAL, replay.seal()::write));
        return file.copyFrom(0);
    }

    /** @throws MalformedException if the replay would not be read back with this seal */
    public static void checkSeal(Replay replay) {
        if (replay.seal().ticks() != replay.journal().ticks()) {
            throw new MalformedException("its seal does not close it");
        }
        readBlock(new WireReader(block(SEAL, replay.seal()::write)));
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
            if (file.atEnd()) {
                throw noSeal();
            }
            Block block = readBlock(file);
            if (block.type != SEAL) {
                throw noSeal();
            }
            State seal = State.read(block.content);
            if (!file.atEnd() || seal.ticks() != journal.ticks()) {
                throw new MalformedException("its seal does not close it");
            }
            journal.validate();
            return new Replay(journal, seal);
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
            journal.validate();
            return journal;
        } catch (MalformedException e) {
            throw damaged(e);
        }
    }

    private static boolean applyNext(WireReader file, Journal journal) {
        try {
            journal.apply(Change.read(readBlock(file).expect(CHANGE)));
            return true;
        } catch (MalformedException endOfValidPart) {
            return false;
        }
    }

    private static ReplayException noSeal() {
        return new ReplayException(Kind.NO_SEAL);
    }

    private static ReplayException damaged(MalformedException cause) {
        return new ReplayException(Kind.DAMAGED, String.valueOf(cause.getMessage()));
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
        Journal journal = new Journal(Header.read(readBlock(file).expect(HEADER)));
        journal.apply(Change.read(
                new WireReader(inflate(readBlock(file).expect(PACKED).block()))));
        return journal;
    }

    private record Block(int type, WireReader content) {
        WireReader expect(int wanted) {
            if (type != wanted) {
                throw new MalformedException("a block is out of place");
            }
            return content;
        }
    }

    private static byte[] block(int type, Consumer<WireWriter> writeContent) {
        WireWriter content = new WireWriter();
        writeContent.accept(content);
        byte[] bytes = content.copyFrom(0);
        WireWriter block = new WireWriter();
        block.unsignedByte(type);
        block.block(bytes);
        block.fixedInt(checksum(type, bytes));
        return block.copyFrom(0);
    }

    private static Block readBlock(WireReader file) {
        int type = file.unsignedByte();
        byte[] content = file.block();
        if (file.fixedInt() != checksum(type, content)) {
            throw new MalformedException("a checksum does not match");
        }
        if (type == HEADER && content.length > MOST_HEADER_BYTES) {
            throw new MalformedException("its header is larger than the limit of 1 MB");
        }
        if (type == SEAL && content.length > MOST_SEAL_BYTES) {
            throw new MalformedException("its seal is larger than the limit of 6 MB");
        }
        return new Block(type, new WireReader(content));
    }

    private static int checksum(int type, byte[] content) {
        CRC32 crc = new CRC32();
        crc.update(type);
        crc.update(content);
        return (int) crc.getValue();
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
