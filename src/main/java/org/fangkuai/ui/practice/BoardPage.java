package org.fangkuai.ui.practice;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.coach.Coach;
import org.fangkuai.coach.MoveText;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.exchange.fumen.Pages;
import org.fangkuai.input.Action;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.position.Move;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.CheckedField;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.Views;
import org.fangkuai.ui.paint.Mark;

/** The free board: paint it, type its pieces, play, undo, and ask the bot. */
public final class BoardPage extends PracticePage {
    private static final int LONGEST_QUEUE = 500;
    private static final int SUGGESTIONS = 3;

    final BoardEditor easel;

    private final ObjectProperty<Optional<Message>> complaint = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<EditablePosition> editable;

    /** Counts the changes of position, so that an answer about an earlier one can be told. */
    private int positions;

    @FXML
    private SegmentedButton colours;

    @FXML
    private CheckedField queue;

    @FXML
    private CheckedField held;

    @FXML
    private CheckBox gravity;

    @FXML
    private Label problem;

    @FXML
    private Label stuck;

    @FXML
    private Node undo;

    @FXML
    private Node redo;

    @FXML
    private Node suggest;

    @FXML
    private VBox suggestions;

    BoardPage(Context context, PracticeViewModel model) {
        super(context, model);
        easel = new BoardEditor(model, bench);
        editable = new SimpleObjectProperty<>(bench.editable());
    }

    /** The page's piece is marked until the position changes. */
    @Override
    void show(List<Page> pages) {
        edit(before -> Pages.toPlay(pages, before));
        marks.set(pages.get(0).piece().stream()
                .<Mark>map(place -> new Mark.Wanted(place.piece(), place.cells()))
                .toList());
    }

    @Override
    void perform(Action command) {
        if (command == Action.HINT) {
            suggest();
        }
    }

    @FXML
    void undo() {
        model.act(bench::undo);
    }

    @FXML
    void redo() {
        model.act(bench::redo);
    }

    @FXML
    private void initialize() {
        easel.offerColours(colours, texts);
        queue.keepRefused();
        queue.edit(
                editable.map(now -> BoardText.formatPieces(
                        now.queue().stream().limit(LONGEST_QUEUE).toList())),
                typed -> edit(now -> now.withQueue(BoardText.parsePieces(typed, LONGEST_QUEUE))),
                complaint::set);
        held.edit(
                editable.map(now -> now.held().map(Piece::name).orElse("")),
                typed -> edit(now ->
                        now.withHeld(BoardText.parsePieces(typed, 1).stream().findFirst())),
                complaint::set);
        Views.showMessage(
                problem, texts, complaint.map(some -> some.map(reason -> Message.of("practice.refused", reason))));
        gravity.selectedProperty().subscribe((before, on) -> model.act(() -> bench.setGravity(on)));
        ObservableValue<Boolean> over =
                model.state().frameProperty().map(frame -> frame.game().isOver());
        Views.showWhile(over, stuck);
        suggest.disableProperty().bind(over);
        model.state().frameProperty().subscribe(frame -> {
            editable.set(bench.editable());
            undo.setDisable(!bench.canUndo());
            redo.setDisable(!bench.canRedo());
        });
        editable.map(now -> List.of(now.board(), now.queue(), now.held())).subscribe(position -> {
            positions++;
            complaint.set(Optional.empty());
            marks.set(List.of());
            suggestions.getChildren().clear();
        });
    }

    @FXML
    private void clear() {
        edit(now -> now.with(Board.EMPTY).withHeld(Optional.empty()).withQueue(List.of()));
    }

    @FXML
    private void suggest() {
        Snapshot game = bench.frame().game();
        GameSetup setup = bench.gameStart().setup().with(game.liveSettings().handling());
        int asked = positions;
        if (game.falling() != null) {
            context.tasks()
                    .run(
                            () -> new Coach(setup).suggest(game, SUGGESTIONS),
                            moves -> list(asked == positions ? moves : List.of()),
                            context.notices()::post);
        }
    }

    private void list(List<Move> moves) {
        ToggleGroup group = new ToggleGroup();
        suggestions.getChildren().clear();
        for (Move move : moves) {
            RadioButton choice = new RadioButton();
            choice.textProperty()
                    .bind(texts.of("practice.suggestion", group.getToggles().size() + 1, MoveText.of(move)));
            choice.setWrapText(true);
            choice.setToggleGroup(group);
            choice.selectedProperty().subscribe(selected -> {
                if (selected) {
                    marks.set(List.of(new Mark.Hint(move.placement())));
                }
            });
            suggestions.getChildren().add(choice);
        }
        group.getToggles().stream().findFirst().ifPresent(group::selectToggle);
    }

    private void edit(UnaryOperator<EditablePosition> change) {
        model.act(() -> bench.edit(change, /* goesOn= */ false));
    }
}
