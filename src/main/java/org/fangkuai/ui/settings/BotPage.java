package org.fangkuai.ui.settings;

import java.util.List;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.settings.BotSettings;
import org.fangkuai.settings.Setting;
import org.fangkuai.ui.controls.CheckedField;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.services.SettingsViewModel;

/** The bot settings: how the bot shifts pieces under the NES rules, and the outside program to play against. */
public final class BotPage extends SettingsPage {
    @FXML
    private ComboBox<Integer> taps;

    @FXML
    private CheckedField program;

    public BotPage(Texts texts, SettingsViewModel settings) {
        super(texts, settings, "bot.fxml", "page.bot");
    }

    @Override
    List<Setting<?>> shownSettings() {
        return BotSettings.ALL;
    }

    @FXML
    private void initialize() {
        Pickers.fill(
                taps,
                IntStream.concat(
                                IntStream.of(InputSpeed.AUTO_SHIFT),
                                IntStream.rangeClosed(InputSpeed.MIN_TAPS, InputSpeed.MAX_TAPS))
                        .boxed()
                        .toList(),
                count -> count == InputSpeed.AUTO_SHIFT ? texts.of("bot.autoShift") : texts.of("bot.taps", count),
                settings.property(BotSettings.TAPS),
                count -> settings.set(BotSettings.TAPS, count));
        program.edit(
                settings.property(BotSettings.PROGRAM),
                typed -> settings.set(BotSettings.PROGRAM, typed.strip()),
                never -> {});
    }
}
