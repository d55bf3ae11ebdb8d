package org.fangkuai.ui.practice;

import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import org.fangkuai.board.Piece;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.exchange.fumen.Pages;
import org.fangkuai.input.Action;
import org.fangkuai.learn.OpenerDealer;
import org.fangkuai.learn.OpenerShape;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.text.Message;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.Views;
import org.fangkuai.ui.paint.Mark;

/** The opener drill. A miss starts the same pieces again, and a success deals new ones. */
public final class OpenerPage extends PracticePage {
    /** An attempt: the whole shape, the pieces dealt for it, and what is left of it. */
    private record Attempt(OpenerShape shape, List<Piece> queue, OpenerShape left) {}

    private final ObjectProperty<Optional<Attempt>> attempt = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Message>> news = new SimpleObjectProperty<>(Optional.empty());
    private final IntegerProperty built = new SimpleIntegerProperty();
    private final IntegerProperty missed = new SimpleIntegerProperty();
    private List<Page> source = List.of();

    @FXML
    private Label outcome;

    @FXML
    private Label score;

    @FXML
    private Node deal;

    @FXML
    private CheckBox showShape;

    OpenerPage(Context context, PracticeViewModel model) {
        super(context, model);
    }

    @Override
    void show(List<Page> pages) {
        source = pages;
        built.set(0);
        missed.set(0);
        news.set(Optional.empty());
        deal();
    }

    @Override
    boolean takes(Button button) {
        return attempt.get().isPresent();
    }

    @Override
    void placed(PlayedMove playedMove) {
        Attempt now = attempt.get().orElseThrow();
        Optional<OpenerShape> left = now.left
                .partMadeBy(playedMove.lock().piece())
                .map(part -> now.left.after(playedMove.lock().piece()));
        if (left.isEmpty()) {
            missed.set(missed.get() + 1);
            news.set(Optional.of(Message.of(
                    "opener.missed", playedMove.lock().piece().piece().name())));
            begin(now);
        } else if (left.get().parts().isEmpty()) {
            built.set(built.get() + 1);
            news.set(Optional.of(Message.of("opener.built")));
            deal();
        } else {
            news.set(Optional.empty());
            attempt.set(Optional.of(new Attempt(now.shape, now.queue, left.get())));
        }
    }

    @Override
    void perform(Action command) {
        if (command == Action.HINT) {
            showShape.fire();
        } else if (command == Action.RESTART) {
            attempt.get().ifPresent(this::begin);
        }
    }

    @FXML
    private void initialize() {
        Views.showMessage(outcome, texts, news);
        score.textProperty().bind(texts.of(() -> Message.of("opener.score", built.get(), missed.get()), built, missed));
        deal.disableProperty().bind(attempt.map(Optional::isEmpty));
        marks.bind(Bindings.createObjectBinding(
                () -> attempt.get().filter(any -> showShape.isSelected()).stream()
                        .flatMap(now -> now.left.parts().stream())
                        .<Mark>map(part -> new Mark.Wanted(part.piece(), part.cells()))
                        .toList(),
                attempt,
                showShape.selectedProperty()));
    }

    @FXML
    private void deal() {
        List<Page> pages = source;
        KickStyle kicks = bench.editable().liveSettings().handling().kicks();
        long seed = context.host().seeds().getAsLong();
        attempt.set(Optional.empty());
        context.tasks()
                .run(
                        () -> {
                            OpenerShape shape = OpenerShape.of(pages.get(0).board(), Pages.sequence(pages));
                            return new Attempt(shape, OpenerDealer.deal(shape, kicks, seed), shape);
                        },
                        dealt -> Optional.of(dealt)
                                .filter(any -> pages.equals(source))
                                .ifPresent(this::begin),
                        reason -> news.set(Optional.of(reason).filter(any -> pages.equals(source))));
    }

    private void begin(Attempt from) {
        attempt.set(Optional.of(new Attempt(from.shape, from.queue, from.shape)));
        open(editable ->
                editable.with(from.shape.board()).withHeld(Optional.empty()).withQueue(from.queue));
    }
}
