package org.fangkuai.ui.game;

import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.learn.Progress;
import org.fangkuai.session.review.MistakeFinder;
import org.fangkuai.text.Message;
import org.fangkuai.ui.services.GameRepository;
import org.fangkuai.ui.services.ProgressViewModel;

/** The one quiet line on the ready screen that says what waits in Learn. It reads no lesson and no puzzle. */
public final class ReminderViewModel {
    private final ProgressViewModel progress;
    private final GameRepository repository;
    private final IntegerProperty mistakes = new SimpleIntegerProperty();
    private final LongProperty day = new SimpleLongProperty();
    private final ObservableValue<Optional<Message>> line;

    public ReminderViewModel(ProgressViewModel progress, GameRepository repository) {
        this.progress = progress;
        this.repository = repository;
        line = Bindings.createObjectBinding(this::compose, progress.current(), progress.isLoaded(), mistakes, day);
        repository.changes().subscribe((before, now) -> refresh());
    }

    /** It is empty until the progress has been read, and when nothing waits. */
    ObservableValue<Optional<Message>> line() {
        return line;
    }

    /** Looks at the date, and counts the mistakes again. */
    public void refresh() {
        day.set(progress.today());
        repository.search(
                history -> Math.min(
                        MistakeFinder.MAX_AT_A_TIME, history.reviews().due().size()),
                mistakes::set);
    }

    private Optional<Message> compose() {
        Progress known = progress.current().getValue();
        if (!progress.isLoaded().getValue()) {
            return Optional.empty();
        }
        if (known.isEmpty() && mistakes.get() == 0) {
            return Optional.of(Message.of("reminder.new"));
        }
        boolean puzzle = !known.hasSolvedDailyPuzzle(progress.today());
        if (mistakes.get() == 0) {
            return Optional.of(Message.of("reminder.puzzle")).filter(any -> puzzle);
        }
        return Optional.of(Message.of(puzzle ? "reminder.both" : "reminder.mistakes", mistakes.get()));
    }
}
