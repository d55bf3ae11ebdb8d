package org.fangkuai.ui.controls;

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
import javafx.scene.layout.StackPane;
import javafx.stage.Modality;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;

/** Makes the dialogs that pop up over the window. They take its theme and icon, and have one button, Close. */
public final class Popups {
    private static final double MAX_OF_SCREEN = 0.9;

    private static final double QUESTION_WIDTH = 420;
    private static final double QUESTION_HEIGHT = 170;

    private Popups() {}

    /** The pane's last button type is the one that closes it. */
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
        pane.setPrefWidth(Math.min(pane.getPrefWidth(), screen.getWidth()));
        pane.setPrefHeight(Math.min(pane.getPrefHeight(), screen.getHeight() * MAX_OF_SCREEN));
        Stage stage = (Stage) pane.getScene().getWindow();
        stage.setMinWidth(pane.getMinWidth());
        stage.setMinHeight(pane.getMinHeight());
        keepInFront(stage, owner);
        return dialog;
    }

    /** Asks before something is done that cannot be undone. Enter and Esc both decline. */
    public static void confirm(Window owner, Texts texts, Message question, String deedKey, Runnable deed) {
        DialogPane pane = saying(texts, question);
        ButtonType agree = new ButtonType(texts.say(Message.of(deedKey)), ButtonBar.ButtonData.OTHER);
        pane.getButtonTypes().add(agree);
        button(pane, agree).setId("agree");
        Dialog<ButtonType> dialog = create(owner, pane, texts, deedKey);
        button(pane, ButtonType.CLOSE).textProperty().bind(texts.of("dialog.cancel"));
        dialog.setOnShown(event -> button(pane, ButtonType.CLOSE).requestFocus());
        dialog.setOnHidden(event -> {
            if (agree.equals(dialog.getResult())) {
                deed.run();
            }
        });
        dialog.show();
    }

    /** Says something that must not be overlooked. Its one button closes it. */
    public static void inform(Window owner, Texts texts, String titleKey, Message words, Runnable afterwards) {
        DialogPane pane = saying(texts, words);
        pane.setPrefSize(1.25 * QUESTION_WIDTH, 1.5 * QUESTION_HEIGHT);
        Dialog<ButtonType> dialog = create(owner, pane, texts, titleKey);
        dialog.setOnHidden(event -> afterwards.run());
        dialog.show();
    }

    /** Adds a button on the left, which acts and leaves the dialog open. */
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

    private static DialogPane saying(Texts texts, Message words) {
        DialogPane pane = new DialogPane();
        pane.setContent(new StackPane(Views.label(texts.of(words), "question")));
        pane.setMinSize(QUESTION_WIDTH, QUESTION_HEIGHT);
        pane.setPrefSize(QUESTION_WIDTH, QUESTION_HEIGHT);
        return pane;
    }

    /** Modality by hand: under GTK, JavaFX's own shrinks a full-screen owner to its size as a window. */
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
