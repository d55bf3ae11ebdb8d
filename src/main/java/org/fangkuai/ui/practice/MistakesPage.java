package org.fangkuai.ui.practice;

import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import org.fangkuai.board.Well;
import org.fangkuai.coach.Coach;
import org.fangkuai.coach.Course;
import org.fangkuai.coach.Mistake;
import org.fangkuai.coach.Verdict;
import org.fangkuai.engine.Draft;
import org.fangkuai.input.Action;
import org.fangkuai.play.MistakeFinder;
import org.fangkuai.replay.Turn;
import org.fangkuai.rules.Button;
import org.fangkuai.text.Message;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.Formats;
import org.fangkuai.ui.kit.Navigator;
import org.fangkuai.ui.kit.Views;
import org.fangkuai.ui.review.Diagram;
import org.fangkuai.ui.review.VerdictView;

/** Gives positions of the player's games back, and grades each new move. */
public final class MistakesPage extends Activity {
    private enum Phase {
        SEARCHING,
        NOTHING_LEFT,
        ASKING,
        JUDGING,
        JUDGED
    }

    private final Navigator navigator;
    private final ObjectProperty<Phase> phase = new SimpleObjectProperty<>(Phase.NOTHING_LEFT);
    private final ObjectProperty<Course<Mistake>> course = new SimpleObjectProperty<>(Course.of(List.of()));
    private final ObjectProperty<Optional<Verdict>> verdict = new SimpleObjectProperty<>(Optional.empty());

    /** Whether the position came from a review, to which the player returns. */
    private final BooleanProperty single = new SimpleBooleanProperty();

    private Optional<MistakeFinder> finder = Optional.empty();

    /** The placement whose verdict is awaited. Any other comes too late. */
    private Optional<Turn> judged = Optional.empty();

    /** Only the first answer to a position counts. */
    private Optional<Boolean> solvedAtOnce = Optional.empty();

    @FXML
    private Node searching;

    @FXML
    private ProgressBar progress;

    @FXML
    private Label nothing;

    @FXML
    private Node task;

    @FXML
    private Label origin;

    @FXML
    private Label question;

    @FXML
    private VerdictView answer;

    

    @FXML
    private Node reveal;

    @FXML
    private ButtonBase proceed;

    @FXML
    private Label score;

    MistakesPage(Context context, PracticeModel model, Navigator navigator) {
        super(context, model);
        this.navigator = navigator;
    }

    /** Asks for one position, in place of those that are due. */
    void retry(Mistake mistake) {
        leave();
        single.set(true);
        begin(Course.of(List.of(mistake)));
    }

    @Override
    void enter() {
        if (!single.get()) {
            search();
        }
    }

    @Override
    void leave() {
        cancel();
        single.set(false);
    }

    @Override
    boolean takes(Button button) {
        return phase.get() == Phase.ASKING;
    }

    @Override
    void placed(Turn turn) {
        judge(mistake().turn().retried(turn.lock(), turn.fingering()));
    }

    @Override
    void perform(Action command) {
        if (course.get().task().isEmpty()) {
            return;
        }
        if (command == Action.HINT) {
            reveal();
        } else if (command == Action.START
                && verdict.get().filter(last -> last.grade().isSound()).isPresent()) {
            proceed();
        } else {
            again();
        }
    }

    @FXML
    private void initialize() {
        Views.showWhile(phase.isEqualTo(Phase.SEARCHING), searching);
        Views.showWhile(phase.isEqualTo(Phase.NOTHING_LEFT), nothing);
        Views.showWhile(course.map(now -> now.task().isPresent()), task);
        Views.showWhile(verdict.map(Optional::isEmpty), question);
        Views.showWhile(single.not(), score);
        answer.show(texts, verdict);
        
        reveal.disableProperty().bind(phase.isNotEqualTo(Phase.ASKING));
        proceed.textProperty().bind(single.flatMap(one -> texts.of(one ? "mistakes.toReview" : "mistakes.next")));
        score.textProperty()
                .bind(course.flatMap(now -> texts.of(
                        "practice.score",
                        now.solved(),
                        now.missed(),
                        now.tasks().size())));
        Views.showMessage(
                origin,
                texts,
                course.map(now -> now.task()
                        .map(from -> Message.of(
                                "mistakes.origin",
                                Formats.name(from.opening().setup().mode()),
                                from.turn().number()))));
    }

    @FXML
    private void cancel() {
        finder.ifPresent(MistakeFinder::cancel);
        finder = Optional.empty();
        nothing.textProperty().bind(texts.of("mistakes.cancelled"));
        begin(Course.of(List.of()));
    }

    @FXML
    private void again() {
        verdict.set(Optional.empty());
        marks.set(List.of());
        phase.set(Phase.ASKING);
        setUp();
    }

    /** The verdict on the move of the game itself shows the better one. */
    @FXML
    private void reveal() {
        if (phase.get() == Phase.ASKING) {
            count(false);
            judge(mistake().turn());
        }
    }

    @FXML
    private void proceed() {
        Course<Mistake> now = course.get();
        if (single.get()) {
            navigator.back();
        } else {
            nothing.textProperty().bind(texts.of("mistakes.done"));
            begin(solvedAtOnce
                    .map(solved -> solved ? now.afterSuccess() : now.afterMiss().skipping())
                    .orElseGet(now::skipping));
        }
    }

    private void search() {
        MistakeFinder mine = context.library().mistakeFinder();
        finder = Optional.of(mine);
        phase.set(Phase.SEARCHING);
        progress.setProgress(0);
        context.chores()
                .run(
                        () -> mine.find(share -> Platform.runLater(() -> progress.setProgress(share))),
                        due -> finder.filter(mine::equals).ifPresent(wanted -> {
                            nothing.textProperty().bind(texts.of("mistakes.none"));
                            begin(Course.of(due));
                        }),
                        reason -> {
                            context.notices().post(Message.of("history.unreadable", reason));
                            cancel();
                        });
    }

    private void begin(Course<Mistake> next) {
        course.set(next);
        solvedAtOnce = Optional.empty();
        if (next.task().isPresent()) {
            again();
        } else {
            verdict.set(Optional.empty());
            marks.set(List.of());
            phase.set(Phase.NOTHING_LEFT);
            open(draft -> draft.with(Well.EMPTY).withHeld(Optional.empty()));
        }
    }

    private void judge(Turn turn) {
        Mistake asked = mistake();
        judged = Optional.of(turn);
        phase.set(Phase.JUDGING);
        setUp();
        marks.set(Diagram.of(turn).marks());
        context.chores()
                .run(
                        () -> new Coach(asked.opening().setup()).judge(turn),
                        found -> {
                            if (phase.get() == Phase.JUDGING && judged.equals(Optional.of(turn))) {
                                count(found.grade().isSound());
                                verdict.set(Optional.of(found));
                                marks.set(Diagram.of(found).marks());
                                phase.set(Phase.JUDGED);
                            }
                        },
                        context.notices()::post);
    }

    /** To repeat what a review has just shown solves nothing. */
    private void count(boolean solved) {
        Mistake asked = mistake();
        if (solvedAtOnce.isEmpty() && !(solved && single.get())) {
            solvedAtOnce = Optional.of(solved);
            context.library()
                    .search(
                            history -> history.reviews()
                                    .practised(asked.game(), asked.turn().number(), solved),
                            known -> {});
        }
    }

    private void setUp() {
        model.act(
                () -> bench.open(mistake().opening(), Draft.of(mistake().turn().seen())));
    }

    private Mistake mistake() {
        return course.get().task().orElseThrow();
    }
}
