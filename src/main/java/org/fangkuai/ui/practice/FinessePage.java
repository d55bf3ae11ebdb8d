package org.fangkuai.ui.practice;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.coach.FinesseText;
import org.fangkuai.input.Action;
import org.fangkuai.learn.DrillQueue;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.Button;
import org.fangkuai.stats.Finesse;
import org.fangkuai.stats.FinesseTracker;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.PressRow;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.Views;
import org.fangkuai.ui.paint.Mark;

/** The finesse trainer. It asks for each place on an open field, and again for those that were fumbled. */
public final class FinessePage extends PracticePage {
    private static final int SHOWN_AHEAD = 6;

    private final ObjectProperty<DrillQueue<Placement>> course;
    private final ObjectProperty<Optional<Message>> news = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<List<Finesse.Press>>> answer = new SimpleObjectProperty<>(Optional.empty());

    @FXML
    private Label outcome;

    @FXML
    private Node solution;

    @FXML
    private PressRow shortest;

    @FXML
    private Label inWords;

    @FXML
    private Label score;

    FinessePage(Context context, PracticeViewModel model) {
        super(context, model);
        course = new SimpleObjectProperty<>(newCourse());
    }

    @Override
    void enter() {
        ask();
    }

    @Override
    boolean takes(Button button) {
        return button != Button.HOLD;
    }

    @Override
    void placed(PlayedMove playedMove) {
        Placement wanted = course.get().task().orElseThrow();
        int extra = playedMove.finesse().latestExtra();
        boolean there = playedMove.lock().piece().cells().equals(wanted.cells());
        if (there && extra == 0) {
            course.set(course.get().afterSuccess());
            news.set(Optional.of(Message.of("finesse.right")));
            answer.set(Optional.empty());
        } else {
            course.set(course.get().afterMiss());
            news.set(Optional.of(there ? Message.of("finesse.fumbled", extra) : Message.of("finesse.elsewhere")));
            boolean halfTurn = playedMove
                    .finesse()
                    .latest()
                    .filter(FinesseTracker.Judged::halfTurn)
                    .isPresent();
            answer.set(Optional.of(Finesse.shortest(wanted, halfTurn)));
        }
        if (course.get().task().isEmpty()) {
            news.set(Optional.of(Message.of("finesse.done", course.get().missed())));
            course.set(newCourse());
        }
        ask();
    }

    @Override
    void perform(Action command) {
        if (command == Action.HINT) {
            reveal();
        } else if (command == Action.RESTART) {
            ask();
        }
    }

    @FXML
    private void initialize() {
        Views.showMessage(outcome, texts, news);
        Views.showWhile(answer.map(Optional::isPresent), solution);
        shortest.show(texts, answer);
        Views.showMessage(inWords, texts, answer.map(presses -> presses.map(FinesseText::inWords)));
        score.textProperty()
                .bind(course.flatMap(now -> texts.of(
                        "practice.score",
                        now.solved(),
                        now.missed(),
                        now.tasks().size())));
        marks.bind(
                course.map(now -> now.task().stream().<Mark>map(Mark.Hint::new).toList()));
    }

    @FXML
    private void reveal() {
        answer.set(course.get().task().map(place -> Finesse.shortest(place, /* withHalfTurns= */ false)));
    }

    private void ask() {
        List<Piece> pieces = course.get().tasks().stream()
                .limit(SHOWN_AHEAD)
                .map(Placement::piece)
                .toList();
        open(editable -> editable.with(Board.EMPTY).withHeld(Optional.empty()).withQueue(pieces));
    }

    private DrillQueue<Placement> newCourse() {
        return DrillQueue.ofFinesse(context.host().seeds().getAsLong());
    }
}
