package org.fangkuai.ui.view;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXMLLoader;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Texts;

/** Loads FXML views with controllers that the caller has created, and has helpers for labels, tooltips and focus. */
public final class Views {
    private Views() {}

    /**
     * Loads an FXML file from its controller's package. {@code included} holds the controllers of the files that it
     * includes.
     */
    public static <T extends Parent> T load(String file, Class<T> root, Controller controller, Controller... included) {
        FXMLLoader loader = new FXMLLoader(requireNonNull(controller.getClass().getResource(file), file));
        loader.setControllerFactory(type -> Stream.concat(Stream.of(controller), Stream.of(included))
                .filter(type::isInstance)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(file + " needs a " + type.getName())));
        try {
            return root.cast(loader.load());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Shows nodes only while a condition holds. Hidden nodes take up no space. This uses a subscription, because a
     * binding would request a layout whenever the condition is invalidated, which for a condition on a game is at every
     * pulse.
     */
    public static void showWhile(ObservableValue<Boolean> condition, Node... nodes) {
        for (Node node : nodes) {
            // The node keeps the condition from being garbage collected, as it would with a binding.
            node.getProperties().put(Views.class, condition);
            condition.subscribe(shown -> {
                node.setVisible(shown);
                node.setManaged(shown);
            });
        }
    }

    /** Whether a node is in a scene. A value that is followed only then lets a removed node be garbage collected. */
    public static ObservableValue<Boolean> isInScene(Node node) {
        return node.sceneProperty().map(scene -> true).orElse(false);
    }

    public static Label label(ObservableValue<String> text, String... styleClasses) {
        Label label = new Label();
        label.textProperty().bind(text);
        label.getStyleClass().addAll(styleClasses);
        return label;
    }

    public static Label label(String text, String... styleClasses) {
        return label(new SimpleStringProperty(text), styleClasses);
    }

    /**
     * Returns the focus to the screen after a click or a choice in a toolbar, so that Space, Enter and the arrow keys
     * go to the screen again.
     */
    public static void returnFocus(Node toolbar, Runnable focusScreen) {
        toolbar.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            Node focused = toolbar.getScene().getFocusOwner();
            if ((focused instanceof ButtonBase && !(focused instanceof MenuButton))
                    || focused instanceof Slider
                    || focused instanceof ListView) {
                Platform.runLater(focusScreen);
            }
        });
        toolbar.addEventFilter(ComboBoxBase.ON_HIDDEN, event -> Platform.runLater(focusScreen));
        toolbar.addEventFilter(MenuButton.ON_HIDDEN, event -> Platform.runLater(focusScreen));
    }

    /**
     * Gives a node a tooltip. It is created when the mouse first enters, because each tooltip is a window and is slow
     * to create.
     */
    public static void explain(Node node, ObservableValue<String> text) {
        node.accessibleHelpProperty().bind(text);
        node.setOnMouseEntered(event -> {
            node.setOnMouseEntered(null);
            Tooltip.install(node, tooltip(text));
        });
    }

    /** Creates a tooltip that does not consume Esc, so that the key still reaches the game. */
    public static Tooltip tooltip(ObservableValue<String> text) {
        Tooltip tooltip = new Tooltip();
        tooltip.textProperty().bind(text);
        tooltip.setHideOnEscape(false);
        tooltip.setShowDelay(Duration.millis(400));
        return tooltip;
    }

    /** Shows a label only while there is a message for it. */
    public static void showMessage(Label label, Texts texts, ObservableValue<Optional<Message>> message) {
        label.textProperty().bind(texts.of(() -> message.getValue().orElse(Message.NONE), message));
        label.setMinHeight(Region.USE_PREF_SIZE);
        showWhile(message.map(Optional::isPresent), label);
    }
}
