package org.fangkuai.ui.settings;

import java.io.File;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.Pane;
import org.fangkuai.io.PictureFile;
import org.fangkuai.settings.LookSettings;
import org.fangkuai.settings.Setting;
import org.fangkuai.settings.WindowSettings;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.FormRow;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.scenery.Wallpaper;
import org.fangkuai.ui.services.FilePicker;
import org.fangkuai.ui.services.SettingsViewModel;
import org.fangkuai.ui.view.Views;

/** The settings for the theme, the background, and what is drawn on the board. */
public final class LookPage extends SettingsPage {
    private final FilePicker files;
    private final Wallpaper wallpaper;

    @FXML
    private Pane themes;

    @FXML
    private FormRow background;

    @FXML
    private ButtonBase removeBackground;

    @FXML
    private Slider dimming;

    @FXML
    private CheckBox grid;

    @FXML
    private CheckBox ghost;

    @FXML
    private CheckBox retroGhost;

    @FXML
    private CheckBox fullScreen;

    @FXML
    private Label message;

    public LookPage(Texts texts, SettingsViewModel settings, Wallpaper wallpaper, FilePicker files) {
        super(texts, settings, "look.fxml", "page.look");
        this.files = files;
        this.wallpaper = wallpaper;
    }

    @Override
    List<Setting<?>> shownSettings() {
        return LookSettings.LOOK;
    }

    @FXML
    private void initialize() {
        ThemePicker.fill(themes, texts, settings);
        ObservableValue<String> file = settings.property(LookSettings.BACKGROUND);
        background.hintProperty().bind(texts.of(() -> describe(file.getValue()), settings.current()));
        removeBackground.disableProperty().bind(file.map(String::isEmpty));
        dimming.disableProperty().bind(removeBackground.disableProperty());
        bindSlider(dimming, LookSettings.DIMMING, LookSettings.MAX_DIMMING);
        bindCheckBox(grid, LookSettings.GRID);
        bindCheckBox(ghost, LookSettings.GHOST);
        bindCheckBox(retroGhost, LookSettings.RETRO_GHOST);
        bindCheckBox(fullScreen, WindowSettings.FULL_SCREEN);
        Views.showMessage(message, texts, wallpaper.problem());
    }

    @FXML
    private void chooseBackground() {
        files.open(
                        background.getScene().getWindow(),
                        FilePicker.Request.of(texts, "look.background.title", "file.pictures", PictureFile.EXTENSIONS))
                .ifPresent(wallpaper::choose);
    }

    @FXML
    private void removeBackground() {
        settings.set(LookSettings.BACKGROUND, "");
    }

    private static Message describe(String file) {
        return file.isEmpty() ? Message.of("look.background.none") : Message.verbatim(new File(file).getName());
    }
}
