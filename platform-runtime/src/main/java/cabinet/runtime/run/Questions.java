package cabinet.runtime.run;

import static java.util.Objects.requireNonNull;

import cabinet.api.Work;
import cabinet.api.Workshop;
import cabinet.runtime.failure.GameFailure;
import cabinet.runtime.failure.PluginCall;
import cabinet.runtime.journal.Entry;
import cabinet.runtime.text.LineReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A game's open questions. Work begins only when the run is live, so playing a journal back repeats none of it. */
final class Questions {
    private static final int MOST_OPEN = 64;

    private final LoadedGame game;
    private final Map<String, Question> open = new LinkedHashMap<>();

    Questions(LoadedGame game) {
        this.game = game;
    }

    void ask(String topic, Work work) {
        close(topic);
        if (open.size() == MOST_OPEN) {
            throw new IllegalStateException("A game may have at most " + MOST_OPEN + " open questions");
        }
        open.put(topic, new Question(topic, work));
    }

    void close(String topic) {
        Question question = open.remove(topic);
        if (question != null) {
            question.cancelled = true;
        }
    }

    void closeAll() {
        List.copyOf(open.keySet()).forEach(this::close);
    }

    boolean anyOpen() {
        return !open.isEmpty();
    }

    double progress(String topic) {
        Question question = open.get(topic);
        return question == null ? -1 : question.progress;
    }

    /** Does all open work here and now. */
    void workOnThisThread() {
        game.calls().enter(PluginCall.WORK);
        open.values().forEach(Question::work);
    }

    void startInBackground() {
        for (Question question : open.values()) {
            question.started = question.started || game.workThreads().tryStart(question, question::work);
        }
    }

    /** The answers that are ready, in the order of asking. */
    List<Entry> answers() {
        List<Entry> answers = new ArrayList<>();
        for (Question question : open.values()) {
            GameFailure failure = question.failure;
            String answer = question.answer;
            if (failure != null) {
                throw failure;
            } else if (answer != null) {
                answers.add(Entry.answer(question.topic, answer));
            }
        }
        return answers;
    }

    private final class Question implements Workshop {
        private final String topic;
        private final Work work;
        private boolean started;
        private volatile boolean cancelled;
        private volatile double progress = -1;
        private volatile @Nullable String answer;
        private volatile @Nullable GameFailure failure;

        Question(String topic, Work work) {
            this.topic = topic;
            this.work = work;
        }

        void work() {
            try {
                String text = requireNonNull(work.answer(this), "The work returned null");
                if (text.length() > LineReader.LONGEST_LINE) {
                    throw new IllegalStateException("The answer is longer than the limit of 1 MB");
                }
                answer = text;
            } catch (Throwable thrown) {
                failure = GameFailure.crash(PluginCall.WORK, thrown);
            }
        }

        @Override
        public boolean cancelled() {
            return cancelled;
        }

        @Override
        public void progress(double fraction) {
            progress = fraction > 0 ? Math.min(1, fraction) : 0;
        }

        @Override
        public <T> T keep(Class<T> type, Supplier<? extends T> maker) {
            return game.keep(type, maker);
        }

        @Override
        public Path cacheFolder() {
            return game.cacheFolder();
        }
    }
}
