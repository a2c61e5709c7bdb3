package cabinet.runtime.draw;

import cabinet.api.Option;

/** The answers when there is no run. */
final class NoView implements View {
    @Override
    public void showKeys(String label, Enum<?>... actions) {}

    @Override
    public String keyLabel(Enum<?> action, int seat) {
        return "";
    }

    @Override
    public double secondsSince(long tick) {
        return 0;
    }

    @Override
    public double blend() {
        return 0;
    }

    @Override
    public long clockMillis() {
        return 0;
    }

    @Override
    public <T> T get(Option<T> option) {
        return option.initial();
    }

    @Override
    public double progress(String topic) {
        return -1;
    }

    @Override
    public boolean reducedMotion() {
        return false;
    }

    @Override
    public boolean colorBlind() {
        return false;
    }
}
