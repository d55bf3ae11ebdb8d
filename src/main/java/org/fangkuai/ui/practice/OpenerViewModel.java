package org.fangkuai.ui.practice;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.board.Piece;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.exchange.fumen.Pages;
import org.fangkuai.input.Action;
import org.fangkuai.learn.OpenerDealer;
import org.fangkuai.learn.OpenerShape;
import org.fangkuai.mode.GameStart;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.text.Message;
import org.fangkuai.ui.paint.Mark;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.LatestTask;

/** The opener drill. After a miss the same pieces come again, and after a success new ones. */
final class OpenerViewModel extends ExerciseViewModel {
    /** The whole shape, the pieces that were dealt for it, and the part that is still to be built. */
    private record Attempt(OpenerShape shape, List<Piece> queue, OpenerShape remaining) {}

    final ObjectProperty<Optional<Message>> feedback = new SimpleObjectProperty<>(Optional.empty());
    final BooleanProperty showsShape = new SimpleBooleanProperty(true);

    private final ObjectProperty<Optional<Attempt>> attempt = new SimpleObjectProperty<>(Optional.empty());
    private final IntegerProperty built = new SimpleIntegerProperty();
    private final IntegerProperty missed = new SimpleIntegerProperty();
    private final LatestTask<Attempt> dealing;
    private final LongSupplier seeds;
    private List<Page> source = List.of();

    OpenerViewModel(GameStart start, Consumer<Runnable> updates, BackgroundTasks tasks, LongSupplier seeds) {
        super(start, updates);
        this.seeds = seeds;
        dealing = tasks.latest();
        marks.bind(Bindings.createObjectBinding(
                () -> attempt.get().filter(any -> showsShape.get()).stream()
                        .flatMap(now -> now.remaining.parts().stream())
                        .<Mark>map(part -> new Mark.Wanted(part.piece(), part.cells()))
                        .toList(),
                attempt,
                showsShape));
    }

    ObservableValue<Message> score() {
        return Bindings.createObjectBinding(() -> Message.of("opener.score", built.get(), missed.get()), built, missed);
    }

    ObservableValue<Boolean> isIdle() {
        return attempt.map(Optional::isEmpty);
    }

    /** Searches in the background for pieces with which the shape can be built. */
    void deal() {
        List<Page> pages = source;
        KickStyle kicks = session.editable().liveSettings().handling().kicks();
        long seed = seeds.getAsLong();
        attempt.set(Optional.empty());
        dealing.run(
                () -> {
                    OpenerShape shape = OpenerShape.of(pages.get(0).board(), Pages.sequence(pages));
                    return new Attempt(shape, OpenerDealer.deal(shape, kicks, seed), shape);
                },
                this::begin,
                reason -> feedback.set(Optional.of(reason)));
    }

    @Override
    void show(List<Page> pages) {
        source = pages;
        built.set(0);
        missed.set(0);
        feedback.set(Optional.empty());
        deal();
    }

    @Override
    boolean accepts(Button button) {
        return attempt.get().isPresent();
    }

    @Override
    void placed(PlayedMove playedMove) {
        Attempt now = attempt.get().orElseThrow();
        Optional<OpenerShape> remaining = now.remaining
                .partMadeBy(playedMove.lock().piece())
                .map(part -> now.remaining.after(playedMove.lock().piece()));
        if (remaining.isEmpty()) {
            missed.set(missed.get() + 1);
            feedback.set(Optional.of(Message.of(
                    "opener.missed", playedMove.lock().piece().piece().name())));
            begin(now);
        } else if (remaining.get().parts().isEmpty()) {
            built.set(built.get() + 1);
            feedback.set(Optional.of(Message.of("opener.built")));
            deal();
        } else {
            feedback.set(Optional.empty());
            attempt.set(Optional.of(new Attempt(now.shape, now.queue, remaining.get())));
        }
    }

    @Override
    void perform(Action command) {
        if (command == Action.HINT) {
            showsShape.set(!showsShape.get());
        } else if (command == Action.RESTART) {
            attempt.get().ifPresent(this::begin);
        }
    }

    private void begin(Attempt from) {
        attempt.set(Optional.of(new Attempt(from.shape, from.queue, from.shape)));
        open(from.shape.board(), from.queue);
    }
}
