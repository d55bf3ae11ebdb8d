package org.fangkuai.ui.game;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.fangkuai.input.Device;
import org.fangkuai.input.KeyBindings;
import org.fangkuai.settings.KeyMap;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.Views;
import org.fangkuai.ui.theme.Appearance;

/** The second board of a match, which is loaded when there first is one. Between rounds its well shows the keys. */
final class RivalBoard {
    private RivalBoard() {}

    static void attach(Pane boards, Context context, GameState own, ObservableValue<Appearance> appearance) {
        own.specProperty().subscribe(spec -> {
            if (spec.seats().hasOpponents() && boards.getChildren().size() == 1) {
                boards.getChildren().add(load(context, own, appearance));
            }
        });
    }

    private static Node load(Context context, GameState own, ObservableValue<Appearance> appearance) {
        GameState state = new GameState(own.frameProperty().get().atSeat(1));
        own.frameProperty().subscribe(frame -> {
            if (frame.boards().seats() > 1) {
                state.update(frame.atSeat(1));
            }
        });
        BoardController board = new BoardController(context, state, appearance, BoardController.Use.RIVAL);
        Parent root = Views.load("board.fxml", Parent.class, board);
        HBox.setHgrow(root, Priority.ALWAYS);
        Views.showWhile(own.specProperty().map(spec -> spec.seats().hasOpponents()), root);

        ObservableValue<Boolean> twoPeople = own.setupProperty()
                .map(setup -> setup.spec().seats().secondPerson().isPresent());
        Node second =
                keys(context, own, context.settings().current().map(KeyMap.SECOND_PLAYER::bindings), "value.person");
        Views.showWhile(twoPeople, second);
        VBox cards =
                new VBox(keys(context, own, own.bindings(context.settings(), Device.KEYBOARD), "card.keys"), second);
        cards.getStyleClass().add("match-keys");
        cards.setMinSize(0, 0);
        cards.visibleProperty().bind(own.statusProperty().map(status -> !status.showsPieces()));
        board.layOver(cards);
        return root;
    }

    private static Node keys(Context context, GameState state, ObservableValue<KeyBindings> bindings, String titleKey) {
        GridPane grid = new GridPane();
        grid.getStyleClass().add("key-hints");
        KeyHints.attach(grid, context.texts(), state, bindings, /* lights= */ false);
        VBox card = new VBox(Views.label(context.texts().of(titleKey), "heading"), grid);
        card.getStyleClass().add("card");
        card.setMaxWidth(Region.USE_PREF_SIZE);
        return card;
    }
}
