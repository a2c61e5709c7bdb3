package cabinet.runtime.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Ranking;
import cabinet.runtime.wire.OwnFormat;
import cabinet.runtime.wire.WireReader;
import cabinet.runtime.wire.WireWriter;
import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Files with parts that this release does not know, and files of format 1. */
class LaterReleasesTest {
    private static final Header HEADER = new Header(
            "game", 1, "", 0, "play", Ranking.POINTS, 0, 0, 60, Map.of(), List.of(Map.of()), Map.of(), List.of("go"));
    private static final State SEAL = new State(9, null, 5, 0, false, 0, List.of(), Map.of());

    @Test
    void anEntryThatMayBeSkippedKeepsItsPlaceInTime() throws ReplayException {
        // After 2 ticks, kind 12 with three bytes; 3 ticks later, a press with one byte more than this release reads.
        Journal journal = withLog(2, 12 << 3 | 4, 3, 7, 7, 7, 3, 0, 2, 0, 99);

        Cursor cursor = JournalFile.readBeginning(JournalFile.unsealed(journal)).cursor();

        assertThat(cursor.take().kind()).isEqualTo(Entry.Kind.UNKNOWN);
        assertThat(cursor.tick()).isEqualTo(5);
        assertThat(cursor.take()).isEqualTo(Entry.press(0, 0));
    }

    @Test
    void anEntryThatMayNotBeSkippedAsksForANewerCabinet() {
        assertNewer(JournalFile.unsealed(withLog(2, 12 << 3, 1, 7)));
    }

    @Test
    void blocksAreSkippedOnlyIfTheirLetterIsSmall() throws ReplayException {
        byte[] start = JournalFile.unsealed(new Journal(HEADER));
        byte[] change = JournalFile.appendix(withLog().whole());
        byte[] small = new Block('x', new byte[3]).bytes();

        assertThat(JournalFile.readBeginning(Bytes.concat(start, small, change)).ticks())
                .isEqualTo(9);
        assertThat(JournalFile.readSealed(Bytes.concat(
                                JournalFile.unsealed(withLog()),
                                small,
                                Block.of('S', SEAL::write).bytes(),
                                small))
                        .seal())
                .isEqualTo(SEAL);
        assertNewer(Bytes.concat(start, new Block('X', new byte[3]).bytes(), change));
    }

    @Test
    void aHeaderAndASealCanGrow() {
        assertThat(Header.read(grown(HEADER, 'x'))).isEqualTo(HEADER);
        assertThat(State.read(grown(SEAL, 'x'))).isEqualTo(SEAL);
        assertThatThrownBy(() -> Header.read(grown(HEADER, 'X'))).isInstanceOf(UnknownPartException.class);
        assertThatThrownBy(() -> State.read(grown(SEAL, 'X'))).isInstanceOf(UnknownPartException.class);
    }

    @Test
    void anUndoInFormat1CountsInThatFormatsBytes() throws ReplayException {
        byte[] start = JournalFile.unsealed(withLog(1, 0, 0, 1, 4, 0));
        start[7] = 1;
        byte[] undoAndPaste = JournalFile.appendix(new Change(3, new byte[] {4, 4 << 2, 1, 'a'}, 7, true));

        Journal journal = JournalFile.readBeginning(Bytes.concat(start, undoAndPaste));
        Cursor cursor = journal.cursor();

        assertThat(cursor.take()).isEqualTo(Entry.press(0, 0));
        assertThat(cursor.tick()).isEqualTo(5);
        assertThat(cursor.take()).isEqualTo(Entry.paste("a"));
        assertThat(cursor.hasEntry()).isFalse();
        assertThat(journal.assisted()).isTrue();
    }

    private static WireReader grown(OwnFormat value, char type) {
        WireWriter out = new WireWriter();
        value.write(out);
        out.truncate(out.size() - 1);
        Extras.write(out, List.of(new Block(type, new byte[5])));
        return new WireReader(out.view());
    }

    private static Journal withLog(int... log) {
        Journal journal = new Journal(HEADER);
        journal.apply(new Change(0, Bytes.toArray(Ints.asList(log)), 9, false));
        return journal;
    }

    private static void assertNewer(byte[] file) {
        assertThatThrownBy(() -> JournalFile.readBeginning(file)).hasMessageContaining("update Cabinet");
    }
}
