package cabinet.host.input;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Which gamepad drives which seat. While the number of seats stays the same, a pad never changes its seat. */
final class Seating {
    static final int NONE = -1;

    /** In order of connection. */
    private final Map<Integer, Integer> seatOfPad = new LinkedHashMap<>();

    private int seats = 1;

    int seats() {
        return seats;
    }

    /** With too few pads for all, they start at seat 1 and leave seat 0 to the keyboard. */
    void arrange(int seatCount) {
        if (seatCount == seats) {
            return;
        }
        seats = seatCount;
        int seat = seatOfPad.size() < seats ? 1 : 0;
        for (Map.Entry<Integer, Integer> pad : seatOfPad.entrySet()) {
            pad.setValue(seats == 1 ? 0 : seat < seats ? seat : NONE);
            seat++;
        }
    }

    void connect(int pad) {
        seatOfPad.put(pad, freeSeat());
    }

    void disconnect(int pad) {
        seatOfPad.remove(pad);
        // A player whose pad died can pick up a spare one.
        seatOfPad.replaceAll((other, seat) -> seat == NONE ? freeSeat() : seat);
    }

    private int freeSeat() {
        return seats == 1
                ? 0
                : IntStream.rangeClosed(1, seats)
                        .map(seat -> seat % seats)
                        .filter(seat -> !seatOfPad.containsValue(seat))
                        .findFirst()
                        .orElse(NONE);
    }

    boolean isEmpty() {
        return seatOfPad.isEmpty();
    }

    int seatOf(int pad) {
        return seatOfPad.getOrDefault(pad, NONE);
    }

    List<Integer> padsOf(int seat) {
        return seatOfPad.keySet().stream().filter(pad -> seatOf(pad) == seat).toList();
    }
}
