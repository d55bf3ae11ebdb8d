package org.fangkuai.ui.settings;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.settings.Setting;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.CheckedField;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.Views;

/** The player's name and the language. */
public final class GeneralPage extends Page {
    @FXML
    private ComboBox<Optional<Language>> language;

    @FXML
    private CheckedField name;

    @FXML
    private Label message;

    GeneralPage(Context context) {
        super(context, "general.fxml", "page.general");
    }

    @Override
    List<Setting<?>> settings() {
        return List.of(GameSettings.NAME, GameSettings.LANGUAGE);
    }

    @FXML
    private void initialize() {
        ObjectProperty<Optional<Message>> complaint = new SimpleObjectProperty<>(Optional.empty());
        name.getStyleClass().remove("number");
        name.setPromptText(context.host().loginName());
        name.edit(
                context.settings().property(GameSettings.NAME),
                typed -> {
                    GameSettings.checkName(typed.strip());
                    context.settings().set(GameSettings.NAME, typed.strip());
                },
                complaint::set);
        Views.showMessage(message, texts, complaint);
        Pickers.fill(
                language,
                GameSettings.LANGUAGES,
                each -> texts.of(each.map(context.languages()::nameOf).orElse(Message.of("language.auto"))),
                context.settings().property(GameSettings.LANGUAGE),
                context.languages()::choose);
    }
}
