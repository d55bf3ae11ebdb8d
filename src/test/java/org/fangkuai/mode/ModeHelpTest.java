package org.fangkuai.mode;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModeHelpTest {
    @ParameterizedTest
    @CsvSource({
        "classic,points",
        "marathon,points",
        "versus,attack incoming",
        "dig,garbage",
        "survival,garbage",
        "sprint,goal",
        "zen,goal points"
    })
    void theHelpHasOnlyTheSectionsThatMatterInAMode(String mode, String sections) {
        assertThat(ModeHelp.of(GameDriver.setup(mode)))
                .extracting(HelpSection::id)
                .containsExactly(sections.split(" "));
    }

    @Test
    void theClearsAreWorthWhatTheChosenRulesGive() {
        assertThat(amounts("versus")).containsExactly(0L, 1L, 2L, 4L, 2L, 4L, 6L, 5L, 2L, 10L);
        assertThat(amounts("versus", "attack", "allSpin")).containsExactly(0L, 1L, 2L, 4L, 2L, 4L, 6L, 5L, 1L, 6L);
        assertThat(amounts("marathon", "level", "9"))
                .containsExactly(100L, 300L, 500L, 800L, 800L, 1200L, 1600L, 1200L, 300L, 1500L);
        assertThat(amounts("nes", "level", "18")).containsExactly(40L, 100L, 300L, 1200L);
    }

    @Test
    void theSentencesHaveTheNumbersOfTheGame() {
        assertThat(sentences("versus")).contains("For 0.5 s", "at most 8 at a time");
        assertThat(sentences("dig", "rows", "100")).contains("Of the 100 rows, 10 are", "never have their gap");
        assertThat(sentences("survival")).contains("after 4 s", "2% shorter, down to 0.5 s");
        assertThat(sentences("custom", "garbageRows", "1", "garbageEvery", "7", "messiness", "25"))
                .contains("one garbage row", "every 7 s", "25% of the time");
        assertThat(sentences("classic")).contains("about 4% faster", "800, 500 or 250 ms");
        assertThat(sentences("retro")).contains("1,155 ms per row", "110 ms less", "down to 55 ms");
        assertThat(sentences("marathon")).contains("From level 19", "after 500 ms", "up to 15 moves", "every 10 lines");
        assertThat(sentences("nes")).contains("48 at level 0, 6 at level 9, 3 at level 18, 2 at level 19 and 1 from");
    }

    private static List<Long> amounts(String mode, String... options) {
        return ModeHelp.of(GameDriver.setup(mode, options)).get(0).examples().stream()
                .map(example -> example.amount().orElseThrow())
                .toList();
    }

    private static String sentences(String mode, String... options) {
        GameSetup setup = GameDriver.setup(mode, options);
        Stream<Message> sections = ModeHelp.of(setup).stream()
                .flatMap(section -> Stream.concat(
                        section.examples().stream().map(HelpSection.Example::text), Stream.of(section.note())));
        return Stream.concat(sections, Stream.of(setup.spec().help().levels()))
                .map(Language.EN::say)
                .collect(Collectors.joining(" "));
    }
}
