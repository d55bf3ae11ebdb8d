package org.fangkuai.ui.controls;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TextField;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/**
 * A text field that commits its text on Enter or when it loses the focus. Invalid text is explained, and the old value
 * is restored.
 */
public final class CheckedField extends TextField {
    private boolean keepsRefused;
    private boolean refused;

    public CheckedField() {
        getStyleClass().add("number");
        setMinWidth(USE_PREF_SIZE);
    }

    /** Keeps invalid text in the field after Enter, so that a long entry can be corrected instead of retyped. */
    public void keepRefused() {
        keepsRefused = true;
    }

    public boolean isRefused() {
        return refused;
    }

    /**
     * Connects the field to a value.
     *
     * @param enter stores the text, or throws {@link BadInputException} if it is invalid
     * @param showError gets the reason why the text was refused, or empty if it was accepted
     */
    public void edit(ObservableValue<String> shown, Consumer<String> enter, Consumer<Optional<Message>> showError) {
        Runnable commit = () -> {
            refused = false;
            if (!getText().equals(shown.getValue())) {
                try {
                    enter.accept(getText());
                    showError.accept(Optional.empty());
                } catch (BadInputException error) {
                    showError.accept(Optional.of(error.reason()));
                    refused = keepsRefused && isFocused();
                }
                if (!refused) {
                    setText(shown.getValue());
                }
            }
        };
        shown.subscribe(this::setText);
        setOnAction(event -> commit.run());
        focusedProperty().subscribe((before, focused) -> commit.run());
    }
}
