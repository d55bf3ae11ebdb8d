package org.fangkuai.ui.modes;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.learn.DailyChallenge;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.settings.HandlingSettings;
import org.fangkuai.text.BadInputException;
import org.fangkuai.ui.services.SettingsViewModel;

/** The view model of the chosen mode: what is chosen, and the setup that follows from it. */
public final class ModeViewModel {
    private final SettingsViewModel settings;
    private final ObjectProperty<OptionalLong> givenSeed;
    private final ObjectProperty<Optional<DailyChallenge>> challenge = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableValue<GameSetup> setup;

    /** If a seed is given, it applies until the player chooses another mode or seed. */
    public ModeViewModel(SettingsViewModel settings, OptionalLong seed) {
        this.settings = settings;
        givenSeed = new SimpleObjectProperty<>(seed);
        setup = Bindings.createObjectBinding(
                () -> challenge
                        .get()
                        .map(daily -> daily.setup(
                                HandlingSettings.handling(settings.current().get())))
                        .orElseGet(() -> setupOf(settings.get(GameSettings.MODE))),
                settings.current(),
                givenSeed,
                challenge);
        settings.property(GameSettings.MODE).subscribe((before, now) -> endChallenge());
    }

    public ObservableValue<GameSetup> setup() {
        return setup;
    }

    /** The daily challenge, while it stands in for the chosen mode. */
    public ObservableValue<Optional<DailyChallenge>> challenge() {
        return challenge;
    }

    /** Every game is this challenge until the player chooses a mode or an option. The settings stay as they are. */
    public void choose(DailyChallenge daily) {
        challenge.set(Optional.of(daily));
    }

    private void endChallenge() {
        challenge.set(Optional.empty());
    }

    ObservableValue<Mode> mode() {
        return setup.map(GameSetup::mode);
    }

    ObservableValue<List<Option>> options() {
        return setup.map(chosen -> chosen.mode().options(chosen.choices()));
    }

    ObservableValue<String> valueOf(Option option) {
        return setup.map(chosen -> chosen.choices().get(option));
    }

    /** Returns the setup for a mode, with the options that were last chosen for it. */
    GameSetup setupOf(Mode mode) {
        OptionalLong seed = mode.equals(settings.get(GameSettings.MODE)) ? givenSeed.get() : OptionalLong.empty();
        return GameSettings.setup(settings.current().get(), mode, seed);
    }

    void choose(Mode mode) {
        givenSeed.set(OptionalLong.empty());
        settings.set(GameSettings.MODE, mode);
        endChallenge();
    }

    /** A value that the option does not allow is refused with a {@link BadInputException}. */
    void choose(Option option, String value) {
        GameSetup now = setup.getValue();
        OptionValues chosen = now.choices().with(option.key(), option.check(value));
        if (option instanceof Option.Seed) {
            givenSeed.set(OptionalLong.empty());
        }
        settings.change(GameSettings.changesForOptions(settings.current().get(), now.mode(), chosen)
                .with(GameSettings.MODE, now.mode()));
        endChallenge();
    }

    void restoreOptions() {
        settings.change(GameSettings.changesForOptions(
                settings.current().get(), setup.getValue().mode(), OptionValues.NONE));
    }
}
