package org.fangkuai.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ResourceBundle;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** An English text that counts something must read well when the count is 1. */
class PluralsTest {

    private static final ResourceBundle ENGLISH = Language.EN.bundle();

    private static final String NOUNS =
            "(?:actions|attacks|attempts|bags|blunders|bytes|cells|characters|clears|columns|days"
                    + "|drills|entries|faults|fields|files|frames|games|holes|hours|inaccuracies|inputs|keys|lessons|levels|lines"
                    + "|matches|minutes|misses|mistakes|moves|openers|pages|pictures|pieces|players|points|positions|presses|previews"
                    + "|puzzles|quads|queues|replays|rounds|rows|seconds|solutions|spins|steps|taps|times|tries|values|wins)";

    /** A 1 before a plural, perhaps with a word such as "garbage" between them. A limit of the program is never 1. */
    private static final Pattern ONE_OF_MANY = Pattern.compile(
            "(?<![\\d.,]|more than |longer than |[Tt]his |Player )\\b1 (?:(?:empty|filled|finesse|garbage|missed|more|new|perfect) )?"
                    + NOUNS + "\\b(?! at most)");

    /** The counts in these texts are constants, or are at least 2 by the rules. */
    private static final Set<String> NEVER_ONE = Set.of(
            "analysis.firstSolutions",
            "bot.taps",
            "error.lesson.tooFew",
            "error.replay.tooLong",
            "error.solve.tooManyQueues",
            "error.time",
            "help.emptied.text",
            "help.everyLine.text",
            "help.modern.speed",
            "help.refill.text",
            "help.tooHigh.text",
            "help.undo.text",
            "mode.marathon.help",
            "mode.retro.help",
            "online.nearby.seats",
            "takeaway.games",
            "help.levelsByLines",
            "lesson.verdict.combo",
            "level.nextAtRows",
            "objective.combo",
            "today.allOpeners",
            "verdict.combo",
            "verdict.dig",
            "verdict.lines");

    /** These begin with a player's name, after which "wins" is a verb. */
    private static final Set<String> ABOUT_A_PLAYER = Set.of("online.result.winsRound", "online.result.winsMatch");

    /** These name a unit or a quantity, and count nothing. */
    private static final Set<String> NAMES = Set.of("unit.frames", "tetrio.total.pieces", "tetrio.total.lines");

    @Test
    void noCountOfOneIsFollowedByAPlural() {
        assertThat(ENGLISH.keySet().stream()
                        .filter(key -> !NEVER_ONE.contains(key) && !ABOUT_A_PLAYER.contains(key))
                        .map(key -> key + "=" + Language.EN.say(key, 1, 1, 1, 1, 1, 1))
                        .filter(text -> ONE_OF_MANY.matcher(text).find()))
                .isEmpty();
    }

    /** Such a text is put beside a number in another label, and so cannot follow it. */
    @Test
    void noTextIsOnlyAPluralInLowerCase() {
        assertThat(ENGLISH.keySet())
                .filteredOn(key -> ENGLISH.getString(key).matches(NOUNS))
                .isSubsetOf(NAMES);
    }
}
