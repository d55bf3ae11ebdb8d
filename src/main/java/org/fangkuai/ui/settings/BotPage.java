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
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.SettingsViewModel;

/** How the bot shifts on the NES, and the outside program that can be played against. */
public final class BotPage extends Page {
    @FXML
    private ComboBox<Integer> taps;

    @FXML
    private CheckedField program;

    BotPage(Context context) {
        super(context, "bot.fxml", "page.bot");
    }

    @Override
    List<Setting<?>> settings() {
        return BotSettings.ALL;
    }

    @FXML
    private void initialize() {
        SettingsViewModel settings = context.settings();
        Pickers.fill(
                taps,
                IntStream.concat(
                                IntStream.of(InputSpeed.AUTO_SHIFT),
                                IntStream.rangeClosed(InputSpeed.FEWEST_TAPS, InputSpeed.MAX_TAPS))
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
