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

/** The dialog for a mode with many options. Each change applies at once. */
public final class OptionsController extends Controller {
    private final ModeViewModel model;
    private final ObjectProperty<Optional<Message>> error = new SimpleObjectProperty<>(Optional.empty());

    @FXML
    private VBox form;

    @FXML
    private Label message;

    private OptionsController(Texts texts, ModeViewModel model) {
        super(texts);
        this.model = model;
    }

    public static Dialog<ButtonType> dialog(Window owner, Texts texts, ModeViewModel model) {
        DialogPane pane = Views.load("options.fxml", DialogPane.class, new OptionsController(texts, model));
        Dialog<ButtonType> dialog = Popups.create(owner, pane, texts, "custom.title");
        Popups.addRestoreButton(pane, texts, model::restoreOptions);
        return dialog;
    }

    @FXML
    private void initialize() {
        OptionEditors editors = new OptionEditors(texts, model, error::set);
        model.options()
                .subscribe(options -> editors.show(options, form, (name, control) -> {
                    FormRow row = new FormRow();
                    row.titleProperty().bind(name);
                    row.setControl(control);
                    return row;
                }));
        model.setup().subscribe(setup -> error.set(Optional.empty()));
        Views.showMessage(message, texts, error);
    }
}
