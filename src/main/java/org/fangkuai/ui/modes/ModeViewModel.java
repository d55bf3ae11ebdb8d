package org.fangkuai.ui.modes;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongSupplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.learn.DailyChallenge;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.builtin.GameCode;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.replay.Recorder;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.settings.HandlingSettings;
import org.fangkuai.settings.Settings;
import org.fangkuai.text.Message;
import org.fangkuai.ui.services.SettingsViewModel;

/** The view model of the chosen mode: what is chosen, and the setup that follows from it. */
public final class ModeViewModel {
    /** A seed that is made for a code has nine digits at most, which keeps the code short. */
    private static final long SHORT_SEEDS = 1_000_000_000;

    private final SettingsViewModel settings;
    private final ObjectProperty<OptionalLong> givenSeed;
    private final ObjectProperty<Optional<StandIn>> standIn = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableValue<Optional<DailyChallenge>> challenge =
            standIn.map(game -> game.flatMap(StandIn::challenge));
    private final ObservableValue<GameSetup> setup;

    /** A game that is played in place of the one in the settings, until the player chooses a mode or an option. */
    private record StandIn(GameSetup setup, Optional<DailyChallenge> challenge) {}

    /** If a seed is given, it applies until the player chooses another mode or seed. */
    public ModeViewModel(SettingsViewModel settings, OptionalLong seed) {
        this.settings = settings;
        givenSeed = new SimpleObjectProperty<>(seed);
        setup = Bindings.createObjectBinding(
                () -> setupOf(standIn.get().map(game -> game.setup().mode()).orElse(settings.get(GameSettings.MODE))),
                settings.current(),
                givenSeed,
                standIn);
        settings.property(GameSettings.MODE)
                .subscribe((before, mode) -> standIn.set(
                        standIn.get().filter(game -> game.setup().mode().equals(mode))));
    }

    /** The setup of the next game. */
    public ObservableValue<GameSetup> setup() {
        return setup;
    }

    /** The daily challenge, while it stands in for the chosen mode. */
    public ObservableValue<Optional<DailyChallenge>> challenge() {
        return challenge;
    }

    /** Every game is this challenge until the player chooses a mode or an option. The settings stay as they are. */
    public void choose(DailyChallenge daily) {
        standIn.set(Optional.of(new StandIn(daily.setup(Handling.DEFAULT), Optional.of(daily))));
    }

    /** Every game is this one, such as a friend's, until the player chooses a mode or an option. The settings stay as they are. */
    public void choose(GameSetup game) {
        standIn.set(Optional.of(new StandIn(game, Optional.empty())));
    }

    /** The next game is the one in the settings again. */
    public void returnToSettings() {
        standIn.set(Optional.empty());
    }

    public void choose(Difficulty difficulty) {
        settings.set(GameSettings.DIFFICULTY, difficulty);
        standIn.get().ifPresent(game -> choose(game.setup().with(difficulty)));
    }

    /** Makes the next game like one that is about to be resumed or taken over, so that Start plays what the toolbar names. */
    public void follow(Recorder game, DailyChallenge today) {
        GameSetup played = game.gameStart().setup();
        Difficulty difficulty = game.snapshot().liveSettings().difficulty();
        if (played.category(difficulty).equals(today.category())) {
            choose(today);
        } else if (Modes.ALL.contains(played.mode())) {
            choose(new GameSetup(played.mode(), played.choices(), OptionalLong.empty(), difficulty, Handling.DEFAULT));
        }
    }

    /** Names a game in a few words: its mode and main options, and whether it is the daily challenge. */
    Message titleOf(GameSetup game) {
        Message title = ModeTitle.of(game);
        return challenge.getValue().map(DailyChallenge::category).equals(Optional.of(game.category(game.difficulty())))
                ? Message.of("chooser.daily", title)
                : title;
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

    /** The code of the chosen game, or an empty text if it has none or its seed is not fixed. */
    ObservableValue<String> code() {
        return setup.map(chosen -> GameCode.existsFor(chosen) && chosen.seed().isPresent()
                ? GameCode.write(chosen, chosen.seed().getAsLong())
                : "");
    }

    /** Fixes the seed if it is not fixed yet, so that the player gets the same pieces as whoever gets the code. */
    String share(LongSupplier seeds) {
        GameSetup now = setup.getValue();
        if (now.seed().isEmpty()) {
            choose(GameCode.read(GameCode.write(now, Math.floorMod(seeds.getAsLong(), SHORT_SEEDS))));
        }
        return code().getValue();
    }

    /** Returns the setup for a mode, with the options that were last chosen for it. */
    GameSetup setupOf(Mode mode) {
        Settings current = settings.current().get();
        OptionalLong seed = mode.equals(current.get(GameSettings.MODE)) ? givenSeed.get() : OptionalLong.empty();
        return standIn.get()
                .map(StandIn::setup)
                .filter(game -> game.mode().equals(mode))
                .map(game -> game.with(HandlingSettings.handling(current)))
                .orElseGet(() -> GameSettings.setup(current, mode, seed));
    }

    /** Choosing the chosen mode again keeps the options that are on show, but it does end a challenge. */
    void choose(Mode mode) {
        if (mode.equals(setup.getValue().mode()) && challenge.getValue().isEmpty()) {
            return;
        }
        givenSeed.set(OptionalLong.empty());
        settings.set(GameSettings.MODE, mode);
        returnToSettings();
    }

    /** A value that the option does not allow is refused with a {@link BadInputException}. */
    void choose(Option option, String value) {
        OptionValues chosen = setup.getValue().choices().with(option.key(), option.check(value));
        if (option instanceof Option.Seed) {
            givenSeed.set(OptionalLong.empty());
        }
        store(chosen);
    }

    void restoreOptions() {
        store(OptionValues.NONE);
    }

    /** A game that stood in for the settings goes into them too, because the player has changed it and not their own. */
    private void store(OptionValues chosen) {
        GameSetup now = setup.getValue();
        Settings shown = GameSettings.changesForSetup(now, now.difficulty());
        settings.change(shown.with(
                GameSettings.changesForOptions(settings.current().get().with(shown), now.mode(), chosen)));
        returnToSettings();
    }
}
