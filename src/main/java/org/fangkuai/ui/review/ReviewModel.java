package org.fangkuai.ui.review;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.fangkuai.bot.Move;
import org.fangkuai.coach.Review;
import org.fangkuai.coach.Verdict;
import org.fangkuai.play.MistakeFinder;
import org.fangkuai.play.Reviewing;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.Turn;
import org.fangkuai.ui.kit.Chores;
import org.fangkuai.ui.kit.Context;

/** The view model of a review: the verdicts as they come in, the move that is looked at, and the step of its better line. */
final class ReviewModel {
    private final Context context;
    private final ObjectProperty<Replay> replay;
    private final ObjectProperty<List<Turn>> turns = new SimpleObjectProperty<>(List.of());
    private final ObservableList<Verdict> verdicts = FXCollections.observableArrayList();
    private final ObjectBinding<Review> review = Bindings.createObjectBinding(() -> new Review(verdicts), verdicts);
    private final IntegerProperty index = new SimpleIntegerProperty();
    private final IntegerProperty lineStep = new SimpleIntegerProperty();
    private final ObjectBinding<Optional<Verdict>> verdict = Bindings.createObjectBinding(
            () -> index.get() < verdicts.size() ? Optional.of(verdicts.get(index.get())) : Optional.empty(),
            index,
            verdicts);
    private final ObjectProperty<Optional<Reviewing>> running = new SimpleObjectProperty<>(Optional.empty());

    /** Until the player has chosen a move, the first mistake that is found is shown. */
    private boolean chosen;

    ReviewModel(Context context, Replay first) {
        this.context = context;
        replay = new SimpleObjectProperty<>(first);
    }

    /** What has been graded of the same game is kept. */
    void open(Replay game, List<Turn> moves) {
        if (!game.equals(replay.get()) || turns.get().isEmpty()) {
            stop();
            select(0);
            verdicts.clear();
            turns.set(List.of());
            chosen = false;
            replay.set(game);
            turns.set(moves);
        }
    }

    ObservableValue<Replay> replay() {
        return replay;
    }

    ObservableValue<List<Turn>> turns() {
        return turns;
    }

    ObservableList<Verdict> verdicts() {
        return verdicts;
    }

    ObservableValue<Review> review() {
        return review;
    }

    ReadOnlyIntegerProperty index() {
        return index;
    }

    /** 0 for the move as it was played, and from 1 for the moves of the better line. */
    ReadOnlyIntegerProperty lineStep() {
        return lineStep;
    }

    /** That on the move which is looked at, once it has been graded. */
    ObservableValue<Optional<Verdict>> verdict() {
        return verdict;
    }

    ObservableValue<Boolean> isRunning() {
        return running.map(Optional::isPresent);
    }

    boolean isComplete() {
        return verdicts.size() == turns.get().size();
    }

    Optional<Turn> turn() {
        return turns.get().stream().skip(index.get()).findFirst();
    }

    List<Move> line() {
        return verdict.get().flatMap(Verdict::advice).map(Verdict.Advice::line).orElse(List.of());
    }

    /** Grades the moves that are left. */
    void start() {
        if (running.get().isEmpty() && !isComplete()) {
            Reviewing job = new Reviewing(
                    replay.get().opening().setup(),
                    turns.get().subList(verdicts.size(), turns.get().size()));
            running.set(Optional.of(job));
            Chores.await(
                    job.start(context.host().background(), found -> Platform.runLater(() -> add(job, found))),
                    done -> {},
                    context.notices()::post);
        }
    }

    void stop() {
        running.get().ifPresent(Reviewing::cancel);
        running.set(Optional.empty());
    }

    void select(int wanted) {
        chosen = true;
        lineStep.set(0);
        index.set(Math.max(0, Math.min(wanted, turns.get().size() - 1)));
    }

    void step(int moves) {
        select(index.get() + moves);
    }

    void stepLine(int moves) {
        chosen = true;
        lineStep.set(Math.max(0, Math.min(lineStep.get() + moves, line().size())));
    }

    /** After the last comes the first again. */
    void nextMistake() {
        List<Integer> mistakes = review.get().mistakes();
        Stream.concat(mistakes.stream().filter(number -> number > index.get() + 1), mistakes.stream())
                .findFirst()
                .ifPresent(number -> select(number - 1));
    }

    private void add(Reviewing job, Verdict found) {
        if (!running.get().equals(Optional.of(job))) {
            return;
        }
        verdicts.add(found);
        if (!chosen && found.grade().isMistake()) {
            select(verdicts.size() - 1);
        }
        if (isComplete()) {
            stop();
            context.library().search(MistakeFinder.keeping(replay.get(), review.get()), kept -> {});
        }
    }
}
