package org.fangkuai.mode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.fangkuai.mode.builtin.GameCode;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.text.BadInputException;
import org.junit.jupiter.api.Test;

class GameCodeTest {
    private static final Mode CUSTOM = Modes.named("custom");
    private static final GameSetup GAME = GameDriver.setup(
            "custom",
            "rules",
            "modern",
            "goal",
            "clear",
            "rows",
            "25",
            "garbageRows",
            "6",
            "messiness",
            "25",
            "seed",
            "2026");
    private static final String CODE = "FK1-54V5B-GE7XA-0KNC";

    @Test
    void theCodesOfVersionOneKeepTheirMeaning() {
        GameSetup classic = GameDriver.setup("custom", "gravity", "byLevel", "garbageEvery", "7", "seed", "-1")
                .with(Difficulty.HARD);

        assertThat(GameCode.write(GAME, 2026)).isEqualTo(CODE);
        assertThat(GameCode.read(CODE)).isEqualTo(GAME);
        assertThat(GameCode.write(classic, -1)).isEqualTo("FK1-467VS-RMZZZ-ZZZZS-7GE3M-RWHST");
        assertThat(GameCode.read("FK1-467VS-RMZZZ-ZZZZS-7GE3M-RWHST")).isEqualTo(classic);
    }

    /** This fails when Custom gains an option or a value that a code cannot hold. */
    @Test
    void everyCustomGameSurvivesItsCode() {
        Random random = new Random(1);
        for (int round = 0; round < 1000; round++) {
            OptionValues choices = OptionValues.NONE;
            for (int index = 0; index < CUSTOM.options(choices).size(); index++) {
                Option option = CUSTOM.options(choices).get(index);
                choices = choices.with(option.key(), anyValue(option, random));
            }
            GameSetup setup = GameDriver.setup("custom").with(choices).with(Difficulty.numbered(1 + random.nextInt(3)));
            String code = GameCode.write(setup, setup.seed().orElseThrow());
            GameSetup read = GameCode.read(code);

            assertThat(read.category(read.difficulty())).isEqualTo(setup.category(setup.difficulty()));
            assertThat(code).hasSizeLessThanOrEqualTo(39);
        }
    }

    @Test
    void aCodeSurvivesAChat() {
        String fullWidth =
                CODE.chars().mapToObj(each -> Character.toString(each + 0xFEE0)).collect(Collectors.joining());

        assertThat(List.of(
                        CODE.toLowerCase(Locale.ROOT),
                        CODE.replace("-", ""),
                        CODE.replace('-', '–'),
                        CODE.replace("-", "\u200b-\r\n> "),
                        CODE.replace('0', 'O').replace('1', 'l'),
                        fullWidth,
                        "[12:03] ann: beat my time, `" + CODE + "` and good luck",
                        "试试" + CODE + "，加油",
                        CODE + " again: " + CODE))
                .allSatisfy(text -> assertThat(GameCode.read(text)).isEqualTo(GAME));
    }

    @Test
    void everyWrongMissingOrSwappedCharacterIsCaught() {
        String body = CODE.substring(3).replace("-", "");
        Set<String> typos = new HashSet<>();
        for (int at = 0; at < body.length(); at++) {
            typos.add(body.substring(0, at));
            typos.add(body.substring(0, at) + body.substring(at + 1));
            for (char other : "0123456789ABCDEFGHJKMNPQRSTUVWXYZ".toCharArray()) {
                typos.add(body.substring(0, at) + other + body.substring(at + 1));
            }
            if (at > 0) {
                typos.add(body.substring(0, at - 1) + body.charAt(at) + body.charAt(at - 1) + body.substring(at + 1));
            }
        }
        typos.remove(body);

        assertThat(typos).allSatisfy(typo -> assertThat(refusal("FK1-" + typo)).isEqualTo("error.code.mistyped"));
    }

    @Test
    void aRefusalNamesItsCause() {
        assertThat(refusal("hello")).isEqualTo("error.code.none");
        assertThat(refusal(CODE.replace("FK1", "FK2"))).isEqualTo("error.code.newer");
        assertThat(refusal(CODE + " or " + GameCode.write(GAME, 1))).isEqualTo("error.code.several");
        assertThat(refusal(CODE + " ".repeat(10_000))).isEqualTo("error.code.tooLong");
        // Its check is right, but it asks for no points per level.
        assertThat(refusal("FK1-1X14M8WHK")).isEqualTo("error.code.impossible");
    }

    private static String refusal(String text) {
        return catchThrowableOfType(BadInputException.class, () -> GameCode.read(text))
                .reason()
                .key();
    }

    private static String anyValue(Option option, Random random) {
        if (option instanceof Option.Pick pick) {
            return pick.values().get(random.nextInt(pick.values().size()));
        }
        if (option instanceof Option.Range range) {
            return Integer.toString(random.nextBoolean() ? range.max() : random.nextInt(range.min(), range.max()));
        }
        return Long.toString(random.nextLong());
    }
}
