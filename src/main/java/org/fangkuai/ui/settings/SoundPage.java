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

    /** Takes count down, so that none is mistaken for a game's. */
    private int take;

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
        slide(music, SoundSettings.MUSIC, SoundSettings.MAX_VOLUME);
        slide(effects, SoundSettings.EFFECTS, SoundSettings.MAX_VOLUME);
        tick(muted, SoundSettings.MUTED);
        Views.showWhile(audioMissing, noDevice);

        listen.selectedProperty().subscribe((before, on) -> audition());
        tune.valueProperty().subscribe((before, chosen) -> audition());
        effects.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> playSample());
        effects.addEventFilter(KeyEvent.KEY_RELEASED, event -> playSample());
    }

    @Override
    void leave() {
        listen.setSelected(false);
    }

    private void audition() {
        take -= listen.isSelected() ? 1 : 0;
        Tune heard = tune.getValue().orElse(Tune.cycling(-take - 1));
        audio.setMusic(new Music(heard, take, 0, listen.isSelected()));
    }

    private void playSample() {
        audio.play(Cue.of(SoundEffect.DOUBLE));
    }
}
