package org.fangkuai.ui.controls;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Modality;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;

/** Creates the dialogs that pop up over the window. They use the window's theme and icon, and have a Close button. */
public final class Popups {
    private static final double MAX_SCREEN_SHARE = 0.9;

    private static final double QUESTION_WIDTH = 420;
    private static final double QUESTION_HEIGHT = 170;

    /** A button of a question: its id, the key of its text, and what it does. */
    public record Choice(String id, String textKey, Runnable action) {}

    private Popups() {}

    /** Creates a dialog for a pane, and adds Close as the pane's last button. */
    public static Dialog<ButtonType> create(Window owner, DialogPane pane, Texts texts, String titleKey) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.setDialogPane(pane);
        dialog.initOwner(owner);
        dialog.initModality(Modality.NONE);
        dialog.setResizable(true);
        dialog.titleProperty().bind(texts.of(titleKey));
        pane.getButtonTypes().add(ButtonType.CLOSE);
        button(pane, ButtonType.CLOSE).textProperty().bind(texts.of("dialog.close"));

        // A Space that was meant for the game must not press a button of the dialog.
        dialog.setOnShown(event -> pane.getContent().requestFocus());

        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        pane.setMinWidth(Math.min(pane.getMinWidth(), screen.getWidth()));
        pane.setPrefWidth(Math.min(pane.getPrefWidth(), screen.getWidth()));
        pane.setPrefHeight(Math.min(pane.getPrefHeight(), screen.getHeight() * MAX_SCREEN_SHARE));
        Stage stage = (Stage) pane.getScene().getWindow();
        stage.setMinWidth(pane.getMinWidth());
        stage.setMinHeight(pane.getMinHeight());
        keepInFront(stage, owner);
        return dialog;
    }

    /** Asks for confirmation of an action that cannot be undone. Enter and Esc both cancel. */
    public static void confirm(Window owner, Texts texts, Message question, String actionKey, Runnable action) {
        ask(
                owner,
                texts,
                actionKey,
                messagePane(texts, question),
                List.of(new Choice("agree", actionKey, action)),
                () -> {});
    }

    /** Asks a longer question that has several answers besides Cancel. Enter and Esc both cancel. */
    public static void choose(
            Window owner, Texts texts, String titleKey, Message question, List<Choice> choices, Runnable cancelled) {
        DialogPane pane = messagePane(texts, question);
        pane.setPrefSize(1.4 * QUESTION_WIDTH, Region.USE_COMPUTED_SIZE);
        ask(owner, texts, titleKey, pane, choices, cancelled);
    }

    /** Shows a message that must not be overlooked, in a dialog whose only button is Close. */
    public static void inform(Window owner, Texts texts, String titleKey, Message message, Runnable afterwards) {
        DialogPane pane = messagePane(texts, message);
        pane.setPrefSize(1.25 * QUESTION_WIDTH, 1.5 * QUESTION_HEIGHT);
        Dialog<ButtonType> dialog = create(owner, pane, texts, titleKey);
        dialog.setOnHidden(event -> afterwards.run());
        dialog.show();
    }

    /** Adds a "Restore defaults" button on the left. Pressing it does not close the dialog. */
    public static void addRestoreButton(DialogPane pane, Texts texts, Runnable restore) {
        ButtonType type = new ButtonType("", ButtonBar.ButtonData.LEFT);
        pane.getButtonTypes().add(type);
        ButtonBase button = button(pane, type);
        button.setId("restore");
        button.textProperty().bind(texts.of("dialog.restore"));
        ButtonBar.setButtonUniformSize(button, false);
        button.addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            restore.run();
        });
    }

    private static void ask(
            Window owner, Texts texts, String titleKey, DialogPane pane, List<Choice> choices, Runnable cancelled) {
        Map<ButtonType, Runnable> actions = new HashMap<>();
        for (Choice choice : choices) {
            ButtonType type = new ButtonType(texts.say(Message.of(choice.textKey())), ButtonBar.ButtonData.OTHER);
            pane.getButtonTypes().add(type);
            button(pane, type).setId(choice.id());
            actions.put(type, choice.action());
        }
        Dialog<ButtonType> dialog = create(owner, pane, texts, titleKey);
        button(pane, ButtonType.CLOSE).textProperty().bind(texts.of("dialog.cancel"));
        dialog.setOnShown(event -> button(pane, ButtonType.CLOSE).requestFocus());
        // The action waits until the dialog is gone, because it may open another.
        dialog.setOnHidden(event -> Platform.runLater(actions.getOrDefault(dialog.getResult(), cancelled)));
        dialog.show();
    }

    private static DialogPane messagePane(Texts texts, Message message) {
        DialogPane pane = new DialogPane();
        pane.setContent(new StackPane(Views.label(texts.of(message), "question")));
        pane.setMinSize(QUESTION_WIDTH, QUESTION_HEIGHT);
        pane.setPrefSize(QUESTION_WIDTH, QUESTION_HEIGHT);
        return pane;
    }

    /**
     * Makes the dialog modal by blocking the owner's input. Under GTK, JavaFX's own modality would shrink a full-screen
     * owner to its windowed size.
     */
    private static void keepInFront(Stage dialog, Window owner) {
        EventHandler<InputEvent> block = event -> {
            event.consume();
            if (event.getEventType() == MouseEvent.MOUSE_PRESSED || event.getEventType() == KeyEvent.KEY_PRESSED) {
                dialog.requestFocus();
            }
        };
        dialog.showingProperty().subscribe((before, showing) -> {
            if (showing) {
                owner.addEventFilter(InputEvent.ANY, block);
            } else {
                owner.removeEventFilter(InputEvent.ANY, block);
            }
        });
    }

    private static ButtonBase button(DialogPane pane, ButtonType type) {
        return (ButtonBase) pane.lookupButton(type);
    }
}
