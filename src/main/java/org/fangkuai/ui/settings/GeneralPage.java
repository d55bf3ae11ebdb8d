package org.fangkuai.ui.settings;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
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
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.services.LanguageChoice;
import org.fangkuai.ui.services.SettingsViewModel;
import org.fangkuai.ui.view.Views;

/** The player's names and the language. */
public final class GeneralPage extends SettingsPage {
    private final LanguageChoice languages;
    private final String loginName;

    @FXML
    private ComboBox<Optional<Language>> language;

    @FXML
    private CheckedField name;

    @FXML
    private CheckedField tetrioName;

    @FXML
    private Label message;

    public GeneralPage(Texts texts, SettingsViewModel settings, LanguageChoice languages, String loginName) {
        super(texts, settings, "general.fxml", "page.general");
        this.languages = languages;
        this.loginName = loginName;
    }

    @Override
    List<Setting<?>> shownSettings() {
        return List.of(GameSettings.NAME, GameSettings.TETRIO_NAME, GameSettings.LANGUAGE);
    }

    @FXML
    private void initialize() {
        ObjectProperty<Optional<Message>> error = new SimpleObjectProperty<>(Optional.empty());
        name.setPromptText(loginName);
        editName(name, GameSettings.NAME, error::set);
        editName(tetrioName, GameSettings.TETRIO_NAME, error::set);
        Views.showMessage(message, texts, error);
        Pickers.fill(
                language,
                GameSettings.LANGUAGES,
                each -> texts.of(each.map(languages::nameOf).orElse(Message.of("language.auto"))),
                settings.property(GameSettings.LANGUAGE),
                languages::choose);
    }

    private void editName(CheckedField field, Setting<String> setting, Consumer<Optional<Message>> showError) {
        field.getStyleClass().remove("number");
        field.edit(
                settings.property(setting),
                typed -> {
                    GameSettings.checkName(typed.strip());
                    settings.set(setting, typed.strip());
                },
                showError);
    }
}
