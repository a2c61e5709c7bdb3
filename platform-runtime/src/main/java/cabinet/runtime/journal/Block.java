package cabinet.runtime.journal;

import cabinet.runtime.wire.MalformedException;
import cabinet.runtime.wire.WireReader;
import cabinet.runtime.wire.WireWriter;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/** A part of a stored file, with its length and checksum. */
public record Block(int type, byte[] content) {
    public static Block of(int type, Consumer<WireWriter> writeContent) {
        WireWriter content = new WireWriter();
        writeContent.accept(content);
        return new Block(type, content.copyFrom(0));
    }

    public static Block read(WireReader file) {
        Block block = new Block(file.unsignedByte(), file.block());
        if (file.fixedInt() != block.checksum()) {
            throw new MalformedException("a checksum does not match");
        }
        return block;
    }

    /** Whether a reader that does not know this type may go on without it. */
    static boolean isSkippable(int type) {
        return type >= 'a' && type <= 'z';
    }

    public byte[] bytes() {
        WireWriter out = new WireWriter();
        out.unsignedByte(type);
        out.block(content);
        out.fixedInt(checksum());
        return out.copyFrom(0);
    }

    /** The content of a block that must be of this type. */
    public WireReader expect(int wanted) {
        if (type != wanted) {
            throw new MalformedException("a block is out of place");
        }
        return new WireReader(content);
    }

    private int checksum() {
        CRC32 crc = new CRC32();
        crc.update(type);
        crc.update(content);
        return (int) crc.getValue();
    }
}
