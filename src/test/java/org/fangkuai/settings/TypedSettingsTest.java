package org.fangkuai.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.input.Shortcut;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.text.Language;
import org.fangkuai.ui.i18n.KeyNames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The names of settings and of keys, as a person types them into the file. */
class TypedSettingsTest {
    @TempDir
    Path folder;

    private final List<String> problems = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'handling.das': 100",
                "'Handling.DAS': '6f'",
                "'handling.das': 100, 'handling': {'das': 167}",
                "'handling': {'das': 167}, 'handling.das': 100"
            })
    void aDottedNameIsReadAndLeavesOneValueWhenSaved(String members) throws IOException {
        assertThat(load(members).get(HandlingSettings.DAS)).isEqualTo(100);
        assertThat(saveAndLoad(Settings.DEFAULT.with(HandlingSettings.ARR, 5)).get(HandlingSettings.DAS))
                .isEqualTo(100);

        load(members);
        assertThat(saveAndLoad(Settings.DEFAULT.with(HandlingSettings.DAS, 90)).get(HandlingSettings.DAS))
                .isEqualTo(90);
        assertThat(Files.readString(file()).toLowerCase(Locale.ROOT)).containsOnlyOnce("das\"");
        assertThat(problems).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'modes.sprint.rows': 100, 'modes': {'sprint': {'rows': 20}, 'nes': {'level': 9}}",
                "'modes': {'sprint.rows': 100}, 'modes.nes': {'level': 9}",
                "'modes.sprint': {'rows': 100}, 'modes.nes.level': 9"
            })
    void theDotsMayBeAtAnyDepth(String members) throws IOException {
        for (Settings settings : List.of(load(members), saveAndLoad(Settings.DEFAULT))) {
            assertThat(GameSettings.choices(settings, Modes.named("sprint")).values())
                    .containsEntry("rows", "100");
            assertThat(GameSettings.choices(settings, Modes.named("nes")).values())
                    .containsEntry("level", "9");
        }
        assertThat(problems).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'handling.dsa': 100                  | Did you mean handling.das?
            'handling': {'soft_drop': 10}        | Did you mean handling.softDrop?
            'handeling': {'das': 100}            | Did you mean handling?
            'das': 100                           | Did you mean handling.das?
            'modes.sprint.row': 20               | Did you mean modes.sprint.rows?
            'handling.speed': 3                  | "handling.speed" is not a setting
            'handling.das': 'fast'               | handling.das: "fast" is not a time
            'practiceKeys.undo': 'Alt+Z'         | practiceKeys.undo: "ALT+Z" is not a key
            'keys.drop': 'Ctrl+Z'                | keys.drop: "CTRL+Z" is not a key
            'reviewKeys': {'next': 'J', 'play': 'J'} | gives J to both reviewKeys.next and reviewKeys.play
            """)
    void whatIsIgnoredIsReportedAndStaysInTheFile(String members, String message) throws IOException {
        load(members);
        assertThat(problems).singleElement().asString().contains(message);

        saveAndLoad(Settings.DEFAULT);
        assertThat(problems).hasSize(2).last().asString().contains(message);
    }

    @Test
    void notesAndANewerVersionsSettingsAreNotReported() throws IOException {
        load("'note': 'x', 'handling': {'sonicDrop': true}, 'online': {'das': 1}, 'modes': {'ceiling': {'rows': 8}}");
        assertThat(problems).isEmpty();

        load("'version': 2, 'handling.speed': 3, 'das': 1");
        assertThat(problems).singleElement().asString().contains("newer");
    }

    @Test
    void theReleasedFileDrawsNoComplaint() throws IOException {
        Files.copy(Path.of("src/test/resources/samples/release-1/data/settings.json"), file());

        assertThat(KeyMap.GENERAL.keysOf(saveAndLoad(Settings.DEFAULT), Action.CCW))
                .containsExactly("Z", "NUMPAD1");
        assertThat(problems).isEmpty();
    }

    @Test
    void keysAreReadAsTheyAreLabelled() throws IOException {
        load("'keys.ccw': ['ö', 'O\u0308', 'ß', 'Ctrl', 'я'], 'practiceKeys.redo': 'shift + ctrl + page down'");
        Settings settings = saveAndLoad(Settings.DEFAULT);

        assertThat(KeyMap.GENERAL.keysOf(settings, Action.CCW)).containsExactly("Ö", "ß", "CONTROL", "Z");
        assertThat(ShortcutMap.keysOf(settings, Shortcut.REDO)).containsExactly("CTRL+SHIFT+PAGE_DOWN");
        assertThat(problems).isEmpty();
    }

    @Test
    void aNewDefaultTakesNoKeyThatThePlayerHasBoundEvenAfterASave() throws IOException {
        Settings typed = load("'keys': {'easy': '1', 'mute': ['F9', 'Back space']},"
                + " 'nesKeys': {'enabled': true, 'cw': 'B'}, 'reviewKeys.last': 'N'");

        for (Settings settings : List.of(typed, saveAndLoad(Settings.DEFAULT))) {
            for (KeyMap.Scope scope : List.of(KeyMap.Scope.GENERAL, KeyMap.Scope.CONSOLE)) {
                assertThat(new KeyMap(Device.KEYBOARD, scope).bindings(settings).actionOf("DIGIT1"))
                        .contains(Action.EASY);
            }
            assertThat(KeyMap.GENERAL.bindings(settings).actionOf("F9")).contains(Action.MUTE);
            assertThat(ShortcutMap.keysOf(settings, Shortcut.UNDO)).containsExactly("CTRL+Z");
            assertThat(ShortcutMap.keysOf(settings, Shortcut.PREVIOUS_PAGE)).containsExactly("PAGE_UP");
            assertThat(ShortcutMap.keysOf(settings, Shortcut.NEXT_MISTAKE)).containsExactly("PAGE_DOWN");
        }
        assertThat(problems).isEmpty();
    }

    @Test
    void everyDefaultHasAKeyThatALaptopHas() {
        String lacking = "NUMPAD.|HOME|END|INSERT|PAGE_.*";
        assertThat(Action.ALL.stream().map(Device.KEYBOARD::defaultKeys).filter(keys -> !keys.isEmpty()))
                .as("and that is not a letter")
                .allMatch(keys -> keys.stream().anyMatch(key -> !key.matches(lacking + "|.")));
        assertThat(Shortcut.ALL)
                .allMatch(shortcut ->
                        ShortcutMap.keysOf(Settings.DEFAULT, shortcut).stream().anyMatch(key -> !key.matches(lacking)));
    }

    private Path file() {
        return folder.resolve("settings.json");
    }

    private Settings load(String members) throws IOException {
        Files.writeString(file(), "{" + members.replace('\'', '"') + "}");
        return load();
    }

    private Settings load() {
        return new SettingsFile(folder, KeyNames::isBindable).load(problem -> problems.add(Language.EN.say(problem)));
    }

    private Settings saveAndLoad(Settings changes) {
        assertThat(new SettingsFile(folder, KeyNames::isBindable).save(changes, problem -> {}))
                .isTrue();
        return load();
    }
}
