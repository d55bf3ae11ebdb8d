package org.fangkuai.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fangkuai.coach.Fault;
import org.fangkuai.coach.Grade;
import org.fangkuai.engine.Outcome;
import org.fangkuai.history.Ending;
import org.fangkuai.history.GameQuery;
import org.fangkuai.input.Action;
import org.fangkuai.input.PadButton;
import org.fangkuai.mode.builtin.GameKind;
import org.fangkuai.settings.Theme;
import org.fangkuai.sound.Tune;
import org.fangkuai.stats.Stat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BundlesTest {
    private static final ResourceBundle ENGLISH = Language.EN.bundle();
    private static final ResourceBundle CHINESE = Language.ZH.bundle();

    @Test
    void bothHaveTheSameKeys() {
        assertThat(CHINESE.keySet()).containsExactlyInAnyOrderElementsOf(ENGLISH.keySet());
    }

    @Test
    void noKeyIsInTwoFiles() {
        assertThat(Collections.list(ENGLISH.getKeys())).doesNotHaveDuplicates();
    }

    @Test
    void aTextTakesTheSameArgumentsInBoth() {
        for (String key : ENGLISH.keySet()) {
            assertThat(find("\\{(\\d)", CHINESE.getString(key)))
                    .as(key)
                    .isEqualTo(find("\\{(\\d)", ENGLISH.getString(key)));
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyTextIsAValidMessagePattern(Language language) {
        for (String key : ENGLISH.keySet()) {
            assertThat(language.bundle().getString(key)).as(key).doesNotContain("'");
            assertThat(language.say(key, 2, 2, 2, 2, 2, 2)).as(key).isNotBlank().doesNotContain("{");
        }
    }

    @Test
    void noKeyIsAPrefixOfAnother() {
        for (String key : ENGLISH.keySet()) {
            assertThat(ENGLISH.keySet()).noneMatch(other -> other.startsWith(key + "."));
        }
    }

    @Test
    void everyKeyNamedInTheSourceExists() throws IOException {
        Set<String> named = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main"))) {
            for (Path file : files.filter(path -> path.toString().matches(".*\\.(java|fxml)"))
                    .toList()) {
                String source = Files.readString(file);
                named.addAll(find("controller\\.text\\.([\\w.]+)}\"", source));
                named.addAll(
                        find("(?:Message\\.of|texts\\.of|BadInputException)\\(\\s*\"([\\w.]*\\w)\"\\s*[,)]", source));
            }
        }
        assertThat(named).contains("card.next", "error.range").isSubsetOf(ENGLISH.keySet());
    }

    @Test
    void everyKeyBuiltFromAnEnumExists() {
        List<String> keys = new ArrayList<>();
        Action.ALL.forEach(action -> keys.add(action.label().key()));
        Action.ALL.stream()
                .filter(action -> action.button().isEmpty())
                .forEach(action -> keys.add("hint." + Names.of(action)));
        Stream.of(PadButton.values()).forEach(button -> keys.add("pad." + Names.of(button)));
        Stream.of(Outcome.values()).forEach(outcome -> keys.add("state." + Names.of(outcome)));
        Stream.of(Stat.values()).forEach(stat -> keys.add("stat." + Names.of(stat)));
        Stream.of(Grade.values()).forEach(grade -> keys.add(grade.label().key()));
        Stream.of(Fault.values())
                .forEach(fault -> Stream.of("name", "reason", "remedy")
                        .forEach(part -> keys.add("fault." + Names.of(fault) + "." + part)));
        Stream.of(Theme.values()).forEach(theme -> keys.add("theme." + Names.of(theme)));
        Stream.of(Ending.values()).forEach(ending -> keys.add("ending." + Names.of(ending)));
        Stream.of(GameQuery.Order.values()).forEach(order -> keys.add("column." + Names.of(order)));
        Stream.of(GameKind.values()).forEach(kind -> keys.add("kind." + Names.of(kind)));
        Stream.of(Tune.values()).forEach(tune -> keys.add("tune." + Names.of(tune)));

        assertThat(keys).isSubsetOf(ENGLISH.keySet());
    }

    @ParameterizedTest
    @CsvSource({"zh-CN,ZH", "zh-TW,ZH", "en-GB,EN", "de-DE,EN"})
    void theLocaleChoosesTheLanguage(String tag, Language language) {
        assertThat(Language.of(Locale.forLanguageTag(tag))).isEqualTo(language);
    }

    private static Set<String> find(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
    }
}
