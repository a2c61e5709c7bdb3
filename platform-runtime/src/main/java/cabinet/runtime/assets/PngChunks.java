package cabinet.runtime.assets;

import ar.com.hjg.pngj.ChunkReader;
import ar.com.hjg.pngj.ChunkSeqReader;
import ar.com.hjg.pngj.PngjException;
import ar.com.hjg.pngj.chunks.ChunkRaw;
import ar.com.hjg.pngj.chunks.PngChunkIHDR;
import java.io.ByteArrayOutputStream;

/**
 * The chunks of a PNG file that decide its pixels. PNGJ's whole reader would refuse a file for a flaw in its metadata or
 * for the order of its chunks, and would allocate whatever a damaged length asks for.
 */
final class PngChunks extends ChunkSeqReader {
    final PngChunkIHDR header = new PngChunkIHDR(null);
    final ByteArrayOutputStream compressed = new ByteArrayOutputStream();
    byte[] palette = {};
    byte[] transparency = {};
    private final int fileLength;

    PngChunks(int fileLength) {
        this.fileLength = fileLength;
    }

    @Override
    protected void startNewChunk(int length, String id, long offset) {
        if (Integer.toUnsignedLong(length) > fileLength - offset) {
            throw new PngjException("it is cut short");
        }
        super.startNewChunk(length, id, offset);
    }

    @Override
    protected void postProcessChunk(ChunkReader reader) {
        super.postProcessChunk(reader);
        ChunkRaw chunk = reader.getChunkRaw();
        switch (chunk.id) {
            case "IHDR" -> header.parseFromRaw(chunk);
            case "PLTE" -> palette = chunk.data;
            case "tRNS" -> transparency = chunk.data;
            case "IDAT" -> compressed.writeBytes(chunk.data);
            default -> {}
        }
    }
}
