package org.fangkuai.ui.practice;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import org.fangkuai.board.Board;
import org.fangkuai.input.Action;
import org.fangkuai.learn.Mistake;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.Button;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.Navigator;
import org.fangkuai.ui.kit.Views;
import org.fangkuai.ui.practice.MistakesViewModel.Phase;
import org.fangkuai.ui.review.Diagram;
import org.fangkuai.ui.review.MoveReviewView;

/** Gives positions of the player's games back, and shows the grade of each new move. */
public final class MistakesPage extends PracticePage {
    private static final Set<Phase> WITHOUT_A_TASK = Set.of(Phase.CANCELLED, Phase.NONE, Phase.DONE);

    final MistakesViewModel lesson;

    private final Navigator navigator;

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
    private MoveReviewView answer;

    @FXML
    private Node reveal;

    @FXML
    private ButtonBase proceed;

    @FXML
    private Label score;

    MistakesPage(Context context, PracticeViewModel model, Navigator navigator) {
        super(context, model);
        this.navigator = navigator;
        lesson = new MistakesViewModel(context, this::stage);
    }

    @Override
    void enter() {
        if (!lesson.single.get()) {
            lesson.search();
        }
    }

    @FXML
    @Override
    void leave() {
        lesson.cancel();
    }

    @Override
    boolean takes(Button button) {
        return lesson.phase.get() == Phase.ASKING;
    }

    @Override
    void placed(PlayedMove playedMove) {
        lesson.judge(playedMove);
    }

    @Override
    void perform(Action command) {
        if (command == Action.HINT) {
            reveal();
        } else if (command == Action.START && lesson.isSolved()) {
            proceed();
        } else {
            again();
        }
    }

    @FXML
    private void initialize() {
        Views.showWhile(lesson.phase.isEqualTo(Phase.SEARCHING), searching);
        progress.progressProperty().bind(lesson.progress);
        Views.showMessage(
                nothing,
                texts,
                lesson.phase.map(now -> Optional.of(now)
                        .filter(WITHOUT_A_TASK::contains)
                        .map(idle -> Message.of("mistakes." + Names.of(idle)))));
        Views.showWhile(lesson.course.map(now -> now.task().isPresent()), task);
        Views.showMessage(origin, texts, lesson.course.map(now -> now.task().map(MistakesPage::origin)));
        Views.showWhile(lesson.moveReview.map(Optional::isEmpty), question);
        answer.show(texts, lesson.moveReview);
        reveal.disableProperty().bind(lesson.phase.isNotEqualTo(Phase.ASKING));
        proceed.textProperty()
                .bind(lesson.single.flatMap(one -> texts.of(one ? "mistakes.toReview" : "mistakes.next")));
        Views.showWhile(lesson.single.not(), score);
        score.textProperty()
                .bind(lesson.course.flatMap(now -> texts.of(
                        "practice.score",
                        now.solved(),
                        now.missed(),
                        now.tasks().size())));
        marks.bind(Bindings.createObjectBinding(
                () -> lesson.moveReview
                        .get()
                        .map(Diagram::of)
                        .or(() -> lesson.answer.get().map(Diagram::of))
                        .map(Diagram::marks)
                        .orElse(List.of()),
                lesson.moveReview,
                lesson.answer));
    }

    @FXML
    private void again() {
        lesson.askAgain();
    }

    @FXML
    private void reveal() {
        lesson.reveal();
    }

    @FXML
    private void proceed() {
        if (lesson.single.get()) {
            navigator.back();
        } else {
            lesson.next();
        }
    }

    private void stage(Optional<Mistake> position) {
        position.ifPresentOrElse(
                mistake -> model.act(() ->
                        bench.open(mistake.gameStart(), mistake.playedMove().toRetry())),
                () -> open(editable -> editable.with(Board.EMPTY).withHeld(Optional.empty())));
    }

    private static Message origin(Mistake from) {
        return Message.of(
                "mistakes.origin",
                from.gameStart().setup().mode().name(),
                from.playedMove().number());
    }
}
