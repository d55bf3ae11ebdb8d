package org.fangkuai.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.input.KeyBindings;
import org.fangkuai.input.Shortcut;
import org.fangkuai.io.DataFolder;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.sound.Tune;
import org.fangkuai.stats.Stat;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.KeyNames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsFileTest {
    private static final KeyMap KEYS = new KeyMap(Device.KEYBOARD, KeyMap.Scope.GENERAL);

    @TempDir
    Path folder;

    private final List<String> problems = new ArrayList<>();

    @Test
    void withoutAFileTheDefaultsApplyAndNothingIsWritten() {
        assertThat(load()).isEqualTo(Settings.DEFAULT);
        assertThat(problems).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theSampleOfVersion1OpensWhole() throws IOException {
        Settings settings = sample();

        assertThat(problems).isEmpty();
        assertThat(settings.get(GameSettings.LANGUAGE)).contains(Language.ZH);
        assertThat(settings.get(GameSettings.MODE).id()).isEqualTo("sprint");
        assertThat(HandlingSettings.handling(settings))
                .isEqualTo(new Handling(
                        100,
                        0,
                        Handling.INSTANT,
                        false,
                        Handling.Opposite.AFTER_DELAY,
                        0,
                        KickStyle.SRS_PLUS,
                        17,
                        true));
        assertThat(LookSettings.look(
                        settings, GameDriver.setup("classic").spec().hud()))
                .isEqualTo(new Look(Theme.CARNIVAL, false, false, true, true, true));
        assertThat(settings.get(WindowSettings.PLACE)).contains(new WindowSettings.Place(-1200, 40, 800, 900));
        assertThat(settings.get(SoundSettings.TUNE)).contains(Tune.FERRY);
        assertThat(KeyMap.inEffect(settings, Device.KEYBOARD, GameDriver.setup("nes"))
                        .keysOf(Action.CW))
                .containsExactly("K");
        assertThat(KeyMap.inEffect(settings, Device.KEYBOARD, GameDriver.setup("zen"))
                        .keysOf(Action.CW))
                .containsExactly("W", "PERIOD");
        assertThat(GameSettings.choices(settings, Modes.named("custom")).values())
                .containsEntry("level", "12")
                .containsEntry("seed", "-9007199254740993");
    }

    @Test
    void aNewCommandTakesNoKeyThatThePlayerHasBound() throws IOException {
        write("{'version': 1, 'keys': {'mute': ['F9']}}");
        KeyBindings keys = KEYS.bindings(load());

        assertThat(keys.actionOf("F9")).contains(Action.MUTE);
        assertThat(keys.actionOf("F12")).contains(Action.PRACTICE);
        assertThat(problems).isEmpty();
    }

    @Test
    void everySettingSurvivesARestart() throws IOException {
        Settings changed = sample().with(GameSettings.TETRIO_NAME, "ann_1")
                .with(GameSettings.SHOW_ANSWERS, true)
                .with(GameSettings.RACE_BEST, true)
                .with(GameSettings.RACE_SAME_PIECES, true);
        changed = changed.with(KEYS.keys(Action.UNDO), List.of("F20"))
                .with(new KeyMap(Device.GAMEPAD, KeyMap.Scope.GENERAL).keys(Action.UNDO), List.of());
        changed = changed.with(OnlineSettings.SERVER, "wss://example.org");
        for (Action target : List.of(Action.NEXT_TARGET, Action.AUTO_TARGET)) {
            for (Device device : Device.values()) {
                changed = changed.with(new KeyMap(device, KeyMap.Scope.GENERAL).keys(target), List.of());
            }
        }
        for (Setting<Boolean> card : List.of(
                HudSettings.KEY_HINTS,
                HudSettings.LINES,
                HudSettings.BEST,
                HudSettings.SPLITS,
                HudSettings.PIECE_COUNTS)) {
            changed = changed.with(card, false);
        }
        for (Stat stat : HudSettings.STATS) {
            changed = changed.with(HudSettings.of(stat), Optional.of(HudSettings.Choice.SHOW));
        }
        for (Shortcut shortcut : Shortcut.ALL) {
            String key =
                    String.valueOf((char) ('A' + shortcut.screen().shortcuts().indexOf(shortcut)));
            changed = changed.with(ShortcutMap.keys(shortcut), List.of("CTRL+SHIFT+" + key));
        }
        assertSurvives(changed);
    }

    private void assertSurvives(Settings changed) throws IOException {
        assertThat(new SettingsJson(key -> true).fixedSettings())
                .as("the sample changes every setting, but for commands for which a gamepad has no button left")
                .filteredOn(setting -> !setting.path()
                        .matches("gamepad\\.(easy|hint|demo|watch|openReplay|review|practice|mistakes|copyFumen)"))
                .allSatisfy(setting -> assertThat((Object) changed.get(setting))
                        .as(setting.path())
                        .isNotEqualTo(setting.defaultValue()));
        Files.delete(file());

        save(changed);

        Settings loaded = load();
        assertThat(loaded.values()).containsAllEntriesOf(changed.values());
        assertThat(new SettingsJson(key -> true).fixedSettings())
                .allMatch(setting -> loaded.get(setting).equals(changed.get(setting)));
        assertThat(problems).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileAsPeopleSaveItReadsLikeACleanOne(String charset) throws IOException {
        String text =
                "\uFEFF{\r\n \"Mode\": \"ULTRA\",\r\n \"HANDLING\": {\"Das\": \"6f\", \"arr\": \"0\"},\r\n \"keys\": {\"End\": \"page down\"}\r\n}\r\n";
        Files.write(file(), text.getBytes(charset));

        Settings settings = load();

        assertThat(List.of(
                        settings.get(GameSettings.MODE).id(),
                        settings.get(HandlingSettings.DAS),
                        settings.get(HandlingSettings.ARR),
                        settings.get(KEYS.keys(Action.END))))
                .containsExactly("ultra", 100, 0, List.of("PAGE_DOWN"));
        assertThat(problems).isEmpty();
    }

    @Test
    void fullWidthLettersAndAWholeNumberWithAPointAreRead() throws IOException {
        write("{'language': 'ｚｈ', 'modes': {'sprint': {'rows': 100.0}}}");
        Settings settings = load();

        assertThat(settings.get(GameSettings.LANGUAGE)).contains(Language.ZH);
        assertThat(GameSettings.choices(settings, Modes.named("sprint")).values())
                .containsEntry("rows", "100");
    }

    @Test
    void unknownKeysAndSpellingsSurviveASave() throws IOException {
        write("{'note': '我的设置 <3', 'Handling': {'DAS': 90, 'mine': [1, null, 2.50]}}");

        save(Settings.DEFAULT.with(HandlingSettings.DAS, 120));

        assertThat(Files.readString(file()).replaceAll("\\s", ""))
                .contains("\"note\":\"我的设置<3\"", "\"Handling\":{\"DAS\":120,\"mine\":[1,null,2.50]", "\"version\":1")
                .doesNotContain("\"handling\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'handling': {'das': 'fast'}         | handling.das: "fast" is not a time from 0 to 500 ms
            'handling': {'softDrop': 99}        | handling.softDrop: "99" is not a whole number from 5 to 40
            'handling': {'initialActions': 1}   | handling.initialActions: expected true or false, not 1
            'handling': 7                       | handling: expected a JSON object, not 7
            'keys': {'drop': ['SPCAE']}         | keys.drop: "SPCAE" is not a key that can be bound
            'gamepad': {'drop': ['Q']}          | gamepad.drop: "Q" is not one of SOUTH
            'modes': {'sprint': {'rows': 41}}   | modes.sprint.rows: "41" is not one of 20, 40, 100
            'keys': {'end': ['X']}              | gives X to both keys.cw and keys.end
            """)
    void oneBadValueFallsBackAloneAndIsNamed(String member, String message) throws IOException {
        write("{'difficulty': 3, " + member + "}");

        Settings settings = load();

        assertThat(settings.get(GameSettings.DIFFICULTY)).isEqualTo(Difficulty.HARD);
        assertThat(HandlingSettings.handling(settings)).isEqualTo(Handling.DEFAULT);
        assertThat(Set.copyOf(problems)).singleElement().asString().contains(message);
    }

    @Test
    void aBadValueStaysInTheFileForThePlayerToFix() throws IOException {
        write("{'handling': {'das': 'fast'}}");

        save(Settings.DEFAULT.with(HandlingSettings.ARR, 5));

        assertThat(file()).content().contains("\"das\": \"fast\"", "\"arr\": 5");
    }

    @Test
    void aFileThatCannotBeReadIsSetAsideAndNeverOverwritten() throws IOException {
        List<byte[]> damaged = List.of(
                "{\n\"mode\": \"zen\",\n}".getBytes(StandardCharsets.UTF_8),
                "{\"note\": \"设置\"}".getBytes("GBK"),
                ("{\"note\": \"" + "x".repeat(1 << 20) + "\"}").getBytes(StandardCharsets.UTF_8));
        for (byte[] content : damaged) {
            Files.write(file(), content);
            assertThat(load()).isEqualTo(Settings.DEFAULT);
            save(Settings.DEFAULT.with(HandlingSettings.ARR, 5));
        }

        for (int index = 0; index < damaged.size(); index++) {
            assertThat(folder.resolve("settings.json.damaged-" + (index + 1))).hasBinaryContent(damaged.get(index));
        }
        assertThat(String.join("\n", problems))
                .containsSubsequence("near line 3", "damaged-1", "UTF-8", "larger than 1 MB");
    }

    @Test
    void aFileFromANewerVersionIsUsedButLeftAlone() throws IOException {
        write("{'version': 2, 'difficulty': 2}");
        String before = Files.readString(file());

        assertThat(load().get(GameSettings.DIFFICULTY)).isEqualTo(Difficulty.NORMAL);
        assertThat(save(Settings.DEFAULT.with(HandlingSettings.ARR, 5))).isFalse();
        assertThat(file()).hasContent(before);
        assertThat(problems).isNotEmpty().allMatch(problem -> problem.contains("newer"));
    }

    @Test
    void twoCopiesOfTheGameKeepEachOthersChanges() {
        save(Settings.DEFAULT.with(HandlingSettings.ARR, 5));
        save(Settings.DEFAULT.with(HandlingSettings.DAS, 90));

        assertThat(HandlingSettings.handling(load())).isEqualTo(Handling.of(90, 5, KickStyle.SRS));
        assertThat(folder.toFile().list()).containsExactly("settings.json");
    }

    @Test
    void aSaveThatFailsSaysWhy() throws IOException {
        folder = Files.createFile(folder.resolve("in the way"));

        assertThat(save(Settings.DEFAULT.with(HandlingSettings.ARR, 5))).isFalse();
        assertThat(problems).singleElement().asString().contains("could not be saved", "is in the way");
    }

    @Test
    void theSaverWritesTheLastChangesWhenItIsClosed() {
        try (SettingsSaver saver = new SettingsSaver(settingsFile(), this::note)) {
            IntStream.rangeClosed(1, 50).forEach(arr -> saver.save(Settings.DEFAULT.with(HandlingSettings.ARR, arr)));
        }

        assertThat(load().get(HandlingSettings.ARR)).isEqualTo(50);
    }

    @ParameterizedTest
    @CsvSource({
        "Linux, FANGKUAI_HOME, /given",
        "Linux, XDG_DATA_HOME, /given/fangkuai",
        "Linux, OTHER, /home/.local/share/fangkuai",
        "Windows 11, APPDATA, /given/Fangkuai",
        "Mac OS X, OTHER, /home/Library/Application Support/Fangkuai"
    })
    void theDataFolderIsTheSystemsStandardOne(String system, String variable, Path expected) {
        assertThat((Object) DataFolder.locate(Map.of(variable, "/given"), system, Path.of("/home")))
                .isEqualTo(expected);
    }

    private Settings sample() throws IOException {
        Files.copy(Path.of("src/test/resources/samples/settings-1.json"), file());
        return load();
    }

    private Path file() {
        return folder.resolve("settings.json");
    }

    private void write(String json) throws IOException {
        Files.writeString(file(), json.replace('\'', '"'));
    }

    private SettingsFile settingsFile() {
        return new SettingsFile(folder, KeyNames::isBindable);
    }

    private Settings load() {
        return settingsFile().load(this::note);
    }

    private boolean save(Settings changes) {
        return settingsFile().save(changes, this::note);
    }

    private void note(Message problem) {
        problems.add(Language.EN.say(problem));
    }
}
