package org.fangkuai.ui.controls;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TextField;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/** A text field whose entry counts at Enter or when the focus leaves. A bad entry is explained, and the old value comes back. */
public final class CheckedField extends TextField {
    private boolean keepsRefused;
    private boolean refused;

    public CheckedField() {
        getStyleClass().add("number");
        setMinWidth(USE_PREF_SIZE);
    }

    /** For a long entry: after Enter a bad one stays, to be corrected. */
    public void keepRefused() {
        keepsRefused = true;
    }

    public boolean isRefused() {
        return refused;
    }

    /**
     * Connects the field to a value.
     *
     * @param enter takes an entry, or throws {@link BadInputException}
     * @param showError gets the reason for a refusal, and nothing after a good entry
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
