package org.fangkuai.ui.practice;

import java.util.List;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.board.Block;
import org.fangkuai.board.Piece;
import org.fangkuai.coach.MoveText;
import org.fangkuai.input.Shortcut;
import org.fangkuai.position.Move;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.CheckedField;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.input.ScreenKeys;
import org.fangkuai.ui.theme.Palette;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The cards of the free board. */
public final class FreeBoardController extends Controller {
    private final FreeBoardViewModel model;
    private final ScreenKeys keys;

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
    private Label rules;

    @FXML
    private Button undo;

    @FXML
    private Button redo;

    @FXML
    private Node suggest;

    @FXML
    private VBox suggestions;

    FreeBoardController(Texts texts, FreeBoardViewModel model, ScreenKeys keys) {
        super(texts);
        this.model = model;
        this.keys = keys;
    }

    @FXML
    private void initialize() {
        fillColours();
        queue.keepRefused();
        queue.edit(model.queue(), model::setQueue, model.error::set);
        held.edit(model.held(), model::setHeld, model.error::set);
        Views.showMessage(
                problem, texts, model.error.map(some -> some.map(reason -> Message.of("practice.refused", reason))));
        gravity.selectedProperty().subscribe((before, on) -> model.setGravity(on));
        Views.showWhile(model.stuck, stuck);
        Views.showMessage(
                rules,
                texts,
                model.borrowedRules.map(some -> some.map(setup ->
                        Message.of("practice.borrowedRules", setup.mode().name()))));
        suggest.disableProperty().bind(model.stuck);
        keys.name(undo, Shortcut.UNDO);
        keys.name(redo, Shortcut.REDO);
        undo.disableProperty().bind(model.canUndo.not());
        redo.disableProperty().bind(model.canRedo.not());
        model.suggestions.subscribe(this::list);
    }

    @FXML
    private void undo() {
        model.undo();
    }

    @FXML
    private void redo() {
        model.redo();
    }

    @FXML
    private void clear() {
        model.clear();
    }

    @FXML
    private void suggest() {
        model.suggest();
    }

    private void fillColours() {
        List<Block> blocks = Stream.concat(
                        Stream.of(Block.GARBAGE), Piece.ALL.stream().map(piece -> new Block(piece, 0)))
                .toList();
        Pickers.fill(
                colours,
                blocks,
                each -> texts.of(each.piece() == null ? Message.of("practice.grey") : Message.verbatim(each.piece())),
                model.colour,
                model.colour::set);
        for (int index = 0; index < blocks.size(); index++) {
            colours.getButtons()
                    .get(index)
                    .setStyle("-swatch: -" + Palette.nameOf(blocks.get(index).piece()) + ";");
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
                    model.mark(move);
                }
            });
            suggestions.getChildren().add(choice);
        }
        group.getToggles().stream().findFirst().ifPresent(group::selectToggle);
    }
}
