package cabinet.runtime.formats;

import static cabinet.runtime.formats.Faults.fault;

/** An amount that one map or sheet may use up, together with the files that it names. */
final class Limit {
    private final long most;
    private final String what;
    private long used;

    Limit(long most, String what) {
        this.most = most;
        this.what = what;
    }

    void use(long amount) {
        used += amount;
        if (used > most) {
            throw fault("it is over the limit of %,d %s", most, what);
        }
    }
}
