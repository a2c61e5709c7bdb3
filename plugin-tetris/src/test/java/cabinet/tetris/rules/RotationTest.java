package cabinet.tetris.rules;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.tetris.TestData;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class RotationTest {
    private static FallingPiece at(String rows, Piece piece, int orientation, int x, int y) {
        FallingPiece falling = new FallingPiece(Field.parse(rows), RotationSystem.SRS);
        falling.put(piece, orientation, x, y);
        return falling;
    }

    @Test
    void agreesWithOtherImplementations() throws IOException {
        List<String[]> rows = TestData.rows("srs-rotation.tsv");
        assertThat(rows).isNotEmpty();
        for (String[] row : rows) {
            Piece piece = Piece.valueOf(row[2]);
            int orientation = "0R2L".indexOf(row[3]);
            Form form = RotationSystem.SRS.form(piece, orientation);
            String[] first = row[4].split("[,;]");
            FallingPiece falling = at(
                    row[1].replace("-", "").replace('.', '_'),
                    piece,
                    orientation,
                    Integer.parseInt(first[0]) - form.x(0),
                    Integer.parseInt(first[1]) - form.y(0));
            assertThat(falling.cells()).as(row[0]).isEqualTo(row[4]);
            boolean turned = falling.turn(row[5].equals("CW") ? 1 : 3, true);
            assertThat(turned ? falling.cells() : "fails").as(row[0]).isEqualTo(row[6]);
            assertThat(turned ? Integer.toString(falling.kick()) : "-")
                    .as(row[0])
                    .isEqualTo(row[7]);
            if (!row[8].equals("-")) {
                assertThat(falling.spin().name()).as(row[0]).isEqualToIgnoringCase(row[8]);
            }
        }
    }

    @Test
    void theLastTestKicksATIntoATripleSlot() {
        FallingPiece piece = at("XX________/X_________/X_XXXXXXXX/X__XXXXXXX/X_XXXXXXXX", Piece.T, 0, 1, 2);
        assertThat(piece.turn(1, true)).isTrue();
        assertThat(piece.cells()).isEqualTo("1,0;1,1;2,1;1,2");
        assertThat(piece.kick()).isEqualTo(4);
        assertThat(piece.spin()).isEqualTo(Spin.FULL);
    }

    @Test
    void aWallKickWithOneFrontCornerIsAMini() {
        FallingPiece piece = at("_XXXXXXXXX", Piece.T, 0, 0, 0);
        piece.turn(1, true);
        assertThat(piece.spin()).isEqualTo(Spin.MINI);
    }

    @Test
    void aHalfTurnKicksOffTheFloorUnlessItMayNotRise() {
        FallingPiece piece = at("", Piece.T, 0, 3, -1);
        assertThat(piece.turn(2, false)).isFalse();
        assertThat(piece.turn(2, true)).isTrue();
        assertThat(piece.cells()).isEqualTo("4,0;3,1;4,1;5,1");
    }

    @Test
    void classicPiecesTurnAboutTheirPivotAndNeverKick() {
        FallingPiece piece = new FallingPiece(new Field(), RotationSystem.CLASSIC);
        piece.spawn(Piece.I);
        assertThat(piece.cells()).isEqualTo("3,19;4,19;5,19;6,19");
        piece.turn(1, true);
        assertThat(piece.cells()).isEqualTo("5,18;5,19;5,20;5,21");
        Stroke.FAR_LEFT.apply(piece);
        assertThat(piece.turn(1, true)).isFalse();
    }
}
