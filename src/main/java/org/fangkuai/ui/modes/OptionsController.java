package org.fangkuai.ui.modes;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.FormRow;
import org.fangkuai.ui.controls.Popups;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The dialog for a mode with many options. Each applies at once. */
public final class OptionsController extends Controller {
    private final ModeViewModel choice;
    private final ObjectProperty<Optional<Message>> error = new SimpleObjectProperty<>(Optional.empty());

    @FXML
    private VBox form;

    @FXML
    private Label message;

    private OptionsController(Texts texts, ModeViewModel choice) {
        super(texts);
        this.choice = choice;
    }

    public static Dialog<ButtonType> dialog(Window owner, Texts texts, ModeViewModel choice) {
        DialogPane pane = Views.load("options.fxml", DialogPane.class, new OptionsController(texts, choice));
        Dialog<ButtonType> dialog = Popups.create(owner, pane, texts, "custom.title");
        Popups.addRestoreButton(pane, texts, choice::restoreOptions);
        return dialog;
    }

    @FXML
    private void initialize() {
        OptionEditors editors = new OptionEditors(texts, choice, error::set);
        choice.options()
                .subscribe(options -> editors.show(options, form, (name, control) -> {
                    FormRow row = new FormRow();
                    row.titleProperty().bind(name);
                    row.setControl(control);
                    return row;
                }));
        choice.setup().subscribe(setup -> error.set(Optional.empty()));
        Views.showMessage(message, texts, error);
    }
}
