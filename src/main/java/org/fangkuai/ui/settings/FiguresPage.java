package org.fangkuai.ui.settings;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.Pane;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.settings.HudSettings;
import org.fangkuai.settings.Setting;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.controls.FormRow;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.services.SettingsViewModel;

/** The choice of what is shown beside the board. */
public final class FiguresPage extends SettingsPage {
    @FXML
    private CheckBox keyHints;

    @FXML
    private CheckBox showLines;

    @FXML
    private CheckBox showBest;

    @FXML
    private CheckBox showSplits;

    @FXML
    private CheckBox showCounts;

    @FXML
    private Pane form;

    public FiguresPage(Texts texts, SettingsViewModel settings) {
        super(texts, settings, "figures.fxml", "page.figures");
    }

    @Override
    List<Setting<?>> shownSettings() {
        return HudSettings.ALL;
    }

    @FXML
    private void initialize() {
        bindCheckBox(keyHints, HudSettings.KEY_HINTS);
        bindCheckBox(showLines, HudSettings.LINES);
        bindCheckBox(showBest, HudSettings.BEST);
        bindCheckBox(showSplits, HudSettings.SPLITS);
        bindCheckBox(showCounts, HudSettings.PIECE_COUNTS);
        HudSettings.STATS.forEach(stat -> form.getChildren().add(row(stat)));
    }

    private FormRow row(Stat stat) {
        SegmentedButton buttons = new SegmentedButton();
        buttons.setId("figure-" + Names.of(stat));
        pick(
                buttons,
                HudSettings.of(stat),
                HudSettings.CHOICES,
                choice -> Message.of("figures." + choice.map(Names::of).orElse("auto")));
        FormRow row = new FormRow();
        row.titleProperty().bind(texts.of(Formats.name(stat)));
        row.hintProperty().bind(texts.of(Formats.explanation(stat).orElse(Message.NONE)));
        row.setControl(buttons);
        return row;
    }
}
