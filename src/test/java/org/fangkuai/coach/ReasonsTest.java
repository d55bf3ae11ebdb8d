package org.fangkuai.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.function.Function;
import org.fangkuai.board.Cell;
import org.fangkuai.exchange.ScenarioReader;
import org.fangkuai.play.Keeper;
import org.fangkuai.replay.Replay;
import org.fangkuai.testing.Play;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReasonsTest {
    private static final String[] READY_FOR_FOUR = {"XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."};
    private static final String[] T_SLOT = {"XX........", "X...XXXXXX", "XX.XXXXXXX"};

    @Test
    void aHoleIsNamedByItsColumnInBothLanguages() {
        Verdict verdict = verdict("classic", "OL", "O 2,1 3,1 2,2 3,2", "XXX.XXXX..");

        assertThat(verdict.grade().isMistake()).isTrue();
        assertThat(verdict.reason().orElseThrow().cells()).containsExactly(new Cell(3, 0));
        assertThat(said(verdict)).isEqualTo("This O covers a hole in column 4.");
        assertThat(Language.ZH.say(verdict.sentence())).isEqualTo("这个 O 盖出了 1 个空洞（第 4 列）。");
        assertThat(Language.EN.say(verdict.remedy().orElseThrow())).startsWith("Better: the O in columns 9 and 10.");
    }

    @Test
    void aBlockedWell() {
        assertThat(said(verdict("nes", "OT", "O 8,4 9,4 8,5 9,5", READY_FOR_FOUR)))
                .startsWith("This O blocks the well in column 10");
    }

    @Test
    void aNesGameWantsFours() {
        Verdict verdict = verdict("nes", "IO", "I 0,4 1,4 2,4 3,4", READY_FOR_FOUR);

        assertThat(verdict.grade().isSound()).isFalse();
        assertThat(verdict.reason().orElseThrow().fault()).isEqualTo(Fault.MISSES_FOUR);
        assertThat(verdict.better().orElseThrow().placement().cells()).allMatch(cell -> cell.x() == 9);
    }

    @Test
    void aWastedSlot() {
        assertThat(said(verdict("ultra", "JTOLIZ", "J 2,0 2,1 2,2 3,2", T_SLOT)))
                .isEqualTo("This J wastes the T-slot in columns 2 to 4.");
    }

    @Test
    void anUltraWantsTheOverhangOfASpinAndASprintDoesNot() {
        Function<String, Grade> grade = mode -> verdict(mode, "OTIJLS", "O 0,2 1,2 0,3 1,3", "X...XXXXXX", "XX.XXXXXXX")
                .grade();

        assertThat(grade.apply("ultra").isSound()).isTrue();
        assertThat(grade.apply("sprint").isSound()).isFalse();
    }

    @Test
    void aDigWantsItsHolesUncovered() {
        Verdict verdict = verdict("survival", "OJLIST", "O 0,3 1,3 0,4 1,4", "XXXXX.XXXX", ".XXXXXXXXX", "XXXXXXXX.X");

        assertThat(said(verdict)).isEqualTo("This O piles more on top of a hole in column 1.");
    }

    @Test
    void noPlaceForTheNextPiece() {
        Verdict verdict = verdict("classic", "LO", "L 0,0 1,0 0,1 0,2", "...X.X.X.X");

        assertThat(said(verdict)).contains("the next piece, O, cannot be dropped anywhere");
    }

    @Test
    void toppingOut() {
        String[] tower = Collections.nCopies(17, "....XX....").toArray(String[]::new);
        Verdict verdict = GradingTest.verdicts(replayOf(
                        "{\"queue\":\"TO\",\"keys\":\"drop\",\"rows\":[\"" + String.join("\",\"", tower) + "\"]}"))
                .get(0);

        assertThat(verdict.grade()).isEqualTo(Grade.BLUNDER);
        assertThat(verdict.reason().orElseThrow().fault()).isEqualTo(Fault.TOPS_OUT);
    }

    @Test
    void aPlacementThatTheBotCannotFindStillCounts() {
        Verdict verdict = GradingTest.verdicts(replayOf("""
                        {"rules": "classic", "queue": "OT", "rows": ["XXXXXXXXX.", "..XXXXXXXX", "..XXXXXXXX"],
                         "start": {"cells": [[0, 0], [1, 0], [0, 1], [1, 1]], "orientation": "north"}, "keys": "drop"}""")).get(0);

        assertThat(verdict.grade()).isEqualTo(Grade.BEST);
    }

    @ParameterizedTest
    @EnumSource
    void everyFaultHasItsWords(Fault fault) {
        assertThat(Language.EN.bundle().keySet()).contains(fault.key("name"), fault.key("reason"), fault.key("remedy"));
    }

    private static Replay replayOf(String scenario) {
        return ScenarioReader.read(scenario).play(Keeper.NONE.sign()).closed();
    }

    private static Verdict verdict(String mode, String queue, String placement, String... rows) {
        return GradingTest.verdicts(
                        Pupil.at(Play.setup(mode), queue, rows).play(placement).replay())
                .get(0);
    }

    private static String said(Verdict verdict) {
        return Language.EN.say(verdict.sentence());
    }
}
