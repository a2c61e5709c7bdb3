package cabinet.runtime.catalog;

import cabinet.api.Ranking;
import cabinet.runtime.journal.Header;
import cabinet.runtime.wire.WireReader;
import cabinet.runtime.wire.WireWriter;
import java.util.List;
import java.util.Map;

/**
 * @param lastStage 0 for a mode without stages
 * @param options those of this mode alone
 */
public record ModeInfo(
        String id,
        String title,
        String description,
        Ranking ranking,
        int lastStage,
        int seats,
        List<SeatRule> seatRules,
        List<OptionInfo> options) {
    /** The number of players when a rules option has a certain value. */
    public record SeatRule(String option, String value, int seats) {}

    public boolean isStaged() {
        return lastStage > 0;
    }

    public int seats(Map<String, String> rules) {
        return seatRules.stream()
                .filter(rule -> rule.value.equals(rules.get(rule.option)))
                .mapToInt(SeatRule::seats)
                .findFirst()
                .orElse(seats);
    }

    public int mostSeats() {
        return seatRules.stream().mapToInt(SeatRule::seats).reduce(seats, Math::max);
    }

    void write(WireWriter out) {
        out.text(id);
        out.text(title);
        out.text(description);
        out.constant(ranking);
        out.unsigned(lastStage);
        out.unsigned(seats);
        out.list(seatRules, rule -> {
            out.text(rule.option);
            out.text(rule.value);
            out.unsigned(rule.seats);
        });
        out.list(options, option -> option.write(out));
    }

    static ModeInfo read(WireReader in) {
        return new ModeInfo(
                in.id(),
                GameInfo.readLine(in),
                GameInfo.readLine(in),
                in.constant(Ranking.class),
                in.upTo(Integer.MAX_VALUE),
                in.between(1, Header.MOST_SEATS),
                in.list(() -> new SeatRule(in.id(), in.id(), in.between(1, Header.MOST_SEATS))),
                in.list(() -> OptionInfo.read(in)));
    }
}
