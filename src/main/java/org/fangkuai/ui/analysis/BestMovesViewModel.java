package org.fangkuai.ui.analysis;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.coach.Analyser;
import org.fangkuai.coach.Candidate;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.ui.paint.Mark;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.LatestTask;
import org.fangkuai.ui.services.Notices;

/** The best moves in the position on the analysis board, which are found again whenever it changes. */
final class BestMovesViewModel {
    static final int COUNT = 3;
    static final int NONE = -1;

    /** The moves for the position that is shown, or empty while they are being found. */
    final ObjectProperty<Optional<List<Candidate>>> candidates = new SimpleObjectProperty<>(Optional.empty());

    /** The rank of the move that is marked on the board. It stays from one position to the next. */
    final IntegerProperty selected = new SimpleIntegerProperty(NONE);

    private final ObservableValue<List<Mark>> marks = Bindings.createObjectBinding(
            () -> atRank(selected.get()).stream()
                    .<Mark>map(best -> new Mark.Hint(best.first().placement()))
                    .toList(),
            candidates,
            selected);
    private final LatestTask<List<Candidate>> search;
    private final Notices notices;
    private Optional<Question> wanted = Optional.empty();
    private Optional<Map.Entry<GameSetup, Analyser>> analyser = Optional.empty();

    private record Question(GameSetup setup, EditablePosition position) {
        boolean isSameAs(Question other) {
            return setup.equals(other.setup)
                    && position.board().equals(other.position.board())
                    && position.queue().equals(other.position.queue())
                    && position.held().equals(other.position.held())
                    && position.counters()
                            .comboState()
                            .equals(other.position.counters().comboState());
        }
    }

    BestMovesViewModel(BackgroundTasks tasks, Notices notices) {
        search = tasks.latest();
        this.notices = notices;
    }

    ObservableValue<List<Mark>> marks() {
        return marks;
    }

    void follow(GameSetup setup, EditablePosition position) {
        Question question = new Question(setup, position);
        if (wanted.filter(question::isSameAs).isEmpty()) {
            wanted = Optional.of(question);
            candidates.set(Optional.empty());
            // A search cannot be interrupted, so a quick stroke would start many. The latest waits for its turn.
            if (!search.running().getValue()) {
                ask(question);
            }
        }
    }

    /** Marks each move in turn, and then none. */
    void selectNext() {
        int count = candidates.get().map(List::size).orElse(COUNT);
        selected.set(selected.get() + 1 < count ? selected.get() + 1 : NONE);
    }

    Optional<Candidate> selectedOrBest() {
        return atRank(selected.get()).or(() -> atRank(0));
    }

    Optional<Candidate> atRank(int rank) {
        return candidates.get().filter(all -> rank >= 0 && rank < all.size()).map(all -> all.get(rank));
    }

    private void ask(Question question) {
        search.run(
                () -> analyserFor(question.setup).best(question.position, COUNT),
                found -> {
                    Question latest = wanted.orElseThrow();
                    if (latest.isSameAs(question)) {
                        candidates.set(Optional.of(found));
                    } else {
                        ask(latest);
                    }
                },
                notices::post);
    }

    /** An analyser has large tables, so it is kept. Only one search runs at a time. */
    private Analyser analyserFor(GameSetup setup) {
        analyser = analyser.filter(kept -> kept.getKey().equals(setup))
                .or(() -> Optional.of(Map.entry(setup, new Analyser(setup))));
        return analyser.orElseThrow().getValue();
    }
}
