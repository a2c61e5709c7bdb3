package cabinet.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ColorsTest {
    @Test
    void mixesEachChannelAndReachesBothEnds() {
        assertThat(Colors.mix(0x00FF0040, 0xFF00FF80, 0.5)).isEqualTo(0x7F7F7F60);
        assertThat(Colors.mix(Colors.GOOD, Colors.BAD, -3)).isEqualTo(Colors.GOOD);
        assertThat(Colors.mix(Colors.GOOD, Colors.BAD, 1)).isEqualTo(Colors.BAD);
        assertThat(Colors.mix(Colors.GOOD, Colors.BAD, 9)).isEqualTo(Colors.BAD);
        assertThat(Colors.mix(Colors.GOOD, Colors.BAD, Double.NaN)).isEqualTo(Colors.GOOD);
    }

    @Test
    void fadingChangesOnlyOpacity() {
        assertThat(Colors.fade(0x80123456, 0.5)).isEqualTo(0x40123456);
        assertThat(Colors.fade(0x80123456, 0)).isEqualTo(0x00123456);
        assertThat(Colors.fade(0x80123456, 2)).isEqualTo(0x80123456);
    }
}
