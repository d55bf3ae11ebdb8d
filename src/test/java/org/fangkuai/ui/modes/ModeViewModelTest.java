package org.fangkuai.ui.modes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.OptionalLong;
import org.fangkuai.learn.DailyChallenge;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.builtin.GameCode;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.replay.Recorder;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.settings.Settings;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Language;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModeViewModelTest extends ViewModelTestBase {
    private final ModeViewModel model = new ModeViewModel(settings, OptionalLong.of(7));

    @Test
    void aGivenSeedHoldsUntilAnotherModeIsChosen() {
        assertThat(model.setup().getValue().seed()).hasValue(7);
        model.choose(Modes.named("sprint"));
        assertThat(model.setup().getValue().seed()).isEmpty();
    }

    @Test
    void anOptionIsKeptForItsModeAndABadValueIsRefused() {
        model.choose(Modes.named("sprint"));
        Option lines = model.options().getValue().get(0);
        model.choose(lines, "20");
        assertThatThrownBy(() -> model.choose(lines, "21")).isInstanceOf(BadInputException.class);

        model.choose(Modes.named("zen"));
        model.choose(Modes.named("sprint"));
        assertThat(model.valueOf(lines).getValue()).isEqualTo("20");
    }

    @ParameterizedTest
    @CsvSource({
        "classic, '', Classic",
        "nes, level 18, NES · Level 18",
        "sprint, '', Sprint 40L",
        "marathon, rows endless, Marathon · Level 1 · Endless",
        "versus, opponent master attack allSpin, Versus · Master · First to 2 · All-spin",
        "custom, rules nes goal dig garbageRows 3, Custom 40L · NES"
    })
    void aGameIsNamedByItsModeAndMainOptions(String mode, String options, String title) {
        GameSetup game = GameDriver.setup(mode, options.isEmpty() ? new String[0] : options.split(" ", -1));

        assertThat(Language.EN.say(model.titleOf(game))).isEqualTo(title);
    }

    @Test
    void aFriendsGameLeavesTheSettingsAloneUntilAnOptionIsChanged() {
        model.choose(GameDriver.setup("custom", "rules", "nes", "level", "18", "seed", "5"));
        model.choose(Modes.named("custom"));
        assertThat(model.setup().getValue().seed()).hasValue(5);
        assertThat(settings.current().get()).isEqualTo(Settings.DEFAULT);

        model.choose(new Option.Seed(), "6");

        assertThat(model.setup().getValue())
                .isEqualTo(GameDriver.setup("custom", "rules", "nes", "level", "18", "seed", "6"));
    }

    @Test
    void sharingFixesTheSeedSoThatBothPlayersGetTheSameGame() {
        model.choose(Modes.named("custom"));
        model.choose(Difficulty.HARD);
        assertThat(model.code().getValue()).isEmpty();

        String code = model.share(() -> 42);

        assertThat(GameCode.read(code)).isEqualTo(model.setup().getValue());
        assertThat(model.setup().getValue().difficulty()).isEqualTo(Difficulty.HARD);
        assertThat(model.share(() -> 43)).isEqualTo(code);
    }

    @Test
    void aResumedGameDecidesTheNextOneAndTheDailyChallengeIsRecognised() {
        DailyChallenge daily = DailyChallenge.of(today);
        GameSetup master = GameDriver.setup("versus", "opponent", "master");

        model.follow(new Recorder(Games.info(1, ""), master.gameStart(1)), daily);
        settings.set(GameSettings.MODE, master.mode());
        assertThat(model.setup().getValue()).isEqualTo(master);

        GameSetup challenge = daily.setup(Handling.DEFAULT);
        model.follow(new Recorder(Games.info(2, ""), challenge.gameStart(1)), daily);
        assertThat(Language.EN.say(model.titleOf(challenge))).isEqualTo("Daily · Dig 18L");
        assertThat(model.setup().getValue()).isEqualTo(challenge);
    }
}
