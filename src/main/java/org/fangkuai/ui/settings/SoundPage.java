package org.fangkuai.ui.settings;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.fangkuai.settings.Setting;
import org.fangkuai.settings.SoundSettings;
import org.fangkuai.sound.Audio;
import org.fangkuai.sound.Cue;
import org.fangkuai.sound.Music;
import org.fangkuai.sound.SoundEffect;
import org.fangkuai.sound.Tune;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.services.SettingsViewModel;
import org.fangkuai.ui.view.Views;

/** The tune and the volumes. */
public final class SoundPage extends SettingsPage {
    private final Audio audio;
    private final ObservableValue<Boolean> audioMissing;

    @FXML
    private ComboBox<Optional<Tune>> tune;

    @FXML
    private Slider music;

    @FXML
    private Slider effects;

    @FXML
    private CheckBox muted;

    @FXML
    private ToggleButton listen;

    @FXML
    private Label noDevice;

    /**
     * Identifies each preview of a tune. It counts down from zero, so that it never equals the number of a game's
     * music.
     */
    private int previewNumber;

    public SoundPage(Texts texts, SettingsViewModel settings, Audio audio, ObservableValue<Boolean> audioMissing) {
        super(texts, settings, "sound.fxml", "page.sound");
        this.audio = audio;
        this.audioMissing = audioMissing;
    }

    @Override
    List<Setting<?>> shownSettings() {
        return SoundSettings.ALL;
    }

    @FXML
    private void initialize() {
        pickOrAuto(tune, SoundSettings.TUNE, SoundSettings.TUNES, "tune");
        bindSlider(music, SoundSettings.MUSIC, SoundSettings.MAX_VOLUME);
        bindSlider(effects, SoundSettings.EFFECTS, SoundSettings.MAX_VOLUME);
        bindCheckBox(muted, SoundSettings.MUTED);
        Views.showWhile(audioMissing, noDevice);

        listen.selectedProperty().subscribe((before, on) -> previewTune());
        tune.valueProperty().subscribe((before, chosen) -> previewTune());
        effects.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> playSample());
        effects.addEventFilter(KeyEvent.KEY_RELEASED, event -> playSample());
    }

    @Override
    void leave() {
        listen.setSelected(false);
    }

    private void previewTune() {
        previewNumber -= listen.isSelected() ? 1 : 0;
        Tune previewed = tune.getValue().orElse(Tune.cycling(-previewNumber - 1));
        audio.setMusic(new Music(previewed, previewNumber, 0, listen.isSelected()));
    }

    private void playSample() {
        audio.play(Cue.of(SoundEffect.DOUBLE));
    }
}
