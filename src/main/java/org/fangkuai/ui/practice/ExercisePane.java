package org.fangkuai.ui.practice;

import java.util.stream.Stream;
import javafx.beans.DefaultProperty;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.collections.ObservableList;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.fangkuai.ui.board.BoardController;
import org.fangkuai.ui.board.BoardRole;
import org.fangkuai.ui.controls.CompactPane;
import org.fangkuai.ui.input.GamepadModel;
import org.fangkuai.ui.input.InputBinder;
import org.fangkuai.ui.view.Views;

/** A board on which the player practises, and beside it a panel of cards, which are this pane's children in FXML. */
@DefaultProperty("cards")
public final class ExercisePane extends StackPane {
    private final VBox panel = new VBox();
    private final HBox row;

    public ExercisePane() {
        panel.getStyleClass().add("panel");
        ScrollPane scroll = new ScrollPane(panel);
        scroll.getStyleClass().add("see-through");
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroll.setMinWidth(USE_PREF_SIZE);
        row = new HBox(scroll);
        CompactPane compact = new CompactPane();
        compact.getChildren().add(row);
        VBox.setVgrow(row, Priority.ALWAYS);
        Stream.of(this, compact, row).forEach(region -> region.setMinHeight(0));
        getChildren().add(compact);
    }

    public ObservableList<Node> getCards() {
        return panel.getChildren();
    }

    /** Adds the board of a view model, and sends the keys to that model while the board has the focus. */
    public BoardController show(ExerciseViewModel model, ExerciseViews views) {
        BoardController board = views.boards().create(model.state(), BoardRole.STUDIED);
        Parent root = Views.load("board.fxml", Parent.class, board);
        HBox.setHgrow(root, Priority.ALWAYS);
        row.getChildren().add(0, root);
        board.marks().bind(model.marks());
        listenTo(board.board(), model, views.pads());
        Views.returnFocus(this, board::focusBoard);
        // A button that was pressed with a key must not keep the keys of the next move.
        addEventHandler(ActionEvent.ACTION, event -> {
            if (event.getTarget() instanceof Node target
                    && target.getStyleClass().contains("plays-on")) {
                board.focusBoard();
            }
        });
        return board;
    }

    /** The same, for an exercise that is a page of Learn. */
    public PageView asPage(ExerciseViewModel model, ExerciseViews views) {
        return new PageView(this, model::enter, model::leave, show(model, views)::focusBoard);
    }

    private static void listenTo(Node node, ExerciseViewModel model, GamepadModel pads) {
        new InputBinder(model).attach(node, pads);
        // An open menu receives the keys, although the focus stays on the board.
        BooleanBinding hasKeys = Bindings.createBooleanBinding(
                () -> node.isFocused() && Window.getWindows().stream().noneMatch(ContextMenu.class::isInstance),
                node.focusedProperty(),
                Window.getWindows());
        // The node keeps the binding from being garbage collected.
        node.getProperties().put(ExercisePane.class, hasKeys);
        hasKeys.subscribe(model::setFocused);
    }
}
