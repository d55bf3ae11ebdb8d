package org.fangkuai.ui.settings;

import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import org.fangkuai.storage.GameSettings;
import org.fangkuai.storage.Setting;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.Pickers;

/** The language. */
public final class GeneralPage extends Page {
    @FXML
    private ComboBox<Optional<Language>> language;

    GeneralPage(Context context) {
        super(context, "general.fxml", "page.general");
    }

    @Override
    List<Setting<?>> settings() {
        return List.of(GameSettings.LANGUAGE);
    }

    @FXML
    private void initialize() {
        Pickers.fill(
                language,
                GameSettings.LANGUAGES,
                each -> texts.of(each.map(context.languages()::nameOf).orElse(Message.of("language.auto"))),
                context.settings().property(GameSettings.LANGUAGE),
                context.languages()::choose);
    }
}
