package org.fangkuai.exchange.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import java.util.Collections;
import org.fangkuai.exchange.JsonOutput;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ScenarioReaderTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"rules": "modren"}                  | rules: "modren" is not one of classic, retro, modern, nes
            {"rules": 3}                         | rules: expected text in quotes, not 3
            {"queue": "IX"}                      | queue: "X" is not one of I, O, T, S, Z, J, L
            {"rows": ["XX"]}                     | rows: row 1 has 2 characters, not 10
            {"rows": "XX"}                       | rows: expected a list in square brackets
            {"difficulty": 4}                    | difficulty: "4" is not a whole number from 1 to 3
            {"speedStep": 0}                     | speedStep: "0" is not a whole number from 1
            {"score": 1.5}                       | score: "1.5" is not a whole number
            {"score": 1e999999999}               | score: "1e999999999" is not a whole number
            {"arr": -1}                          | arr: "-1" is not a whole number from 0
            {"rules": "modern", "level": 0}      | level: "0" is not a whole number from 1 to 30
            {"rules": "retro", "shapes": [19]}   | shapes: "19" is not a whole number from 0 to 18
            {"shapes": [1]}                      | shapes: only the retro rules have numbered shapes
            {"keys": "left jump"}                | keys: step 2, "jump", is not a button
            {"keys": "-5ms"}                     | keys: step 1, "-5ms", is not a button
            {"keys": "99999999999999999999ms"}   | keys: the waits add up to more than 24 hours
            {"keys": "86400000ms 1ms"}           | keys: the waits add up to more than 24 hours
            {"start": {}}                        | start: cells is missing
            {"start": {"cells": [[1]]}}          | start: cells: expected a pair [x, y], not [1]
            {"queue": "T", "start": {"cells": [[0,0],[1,0],[2,0],[3,0]]}}  | start: the cells are not a shape of the first piece
            {"start": {"cells": [[7,0],[8,0],[9,0],[10,0]]}}               | start: the cells overlap the stack or lie outside
            {"start": {"cells": [[0,0],[1,0],[2,0],[3,0]], "orientation": "east"}} | start: the cells are not those of I facing east
            [1]                                  | expected a JSON object, not [1]
            {"rules": "nes"} x                   | not valid JSON near column
            {"rules": "nes"                      | not valid JSON near column 16
            """)
    void badInputIsRefusedWithItsCause(String line, String sentence) {
        assertThatThrownBy(() -> ScenarioReader.read(line))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        error -> assertThat(Language.EN.say(error.reason())).startsWith(sentence));
    }

    @Test
    void letterCaseQuotedNumbersNullsAndUnknownFieldsChangeNothing() {
        JsonObject clean =
                play("{'rules':'modern','kicks':'srs+','queue':'IO','level':3,'keys':'cw +left 300ms drop next'}");

        assertThat(
                        play(
                                "{'Rules':'MODERN','KICKS':'SRS+','queue':'i, o','level':'3.0','rows':null,'note':[1],'keys':' CW\\t+Left 300MS Drop NEXT '}"))
                .isEqualTo(clean);
    }

    @Test
    void aStackHigherThanTheBoardIsRefused() {
        String rows = String.join(",", Collections.nCopies(16, "'X.........'"));

        assertThatThrownBy(() -> play("{'rules':'retro','rows':[" + rows + "]}"))
                .isInstanceOf(BadInputException.class);
    }

    @Test
    void deepNestingIsBadInputAndNoCrash() {
        assertThatThrownBy(() -> play("{'rows':" + "[".repeat(100_000))).isInstanceOf(BadInputException.class);
    }

    @ParameterizedTest
    @EnumSource
    void aWholeDayWithKeysHeldEndsInGameOver(RuleSetId ruleSetId) {
        JsonObject result = play("{'rules':'" + ruleSetId + "','das':0,'arr':0,'keys':'+left +down 86400000ms'}");

        assertThat(result.get("over").getAsBoolean()).isTrue();
    }

    private static JsonObject play(String line) {
        return JsonOutput.of(ScenarioReader.read(line.replace('\'', '"'))
                .play(ReplaySink.NONE.newInfo())
                .snapshot());
    }
}
