package org.fangkuai.ui.practice;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.text.Language;
import org.fangkuai.ui.practice.PracticeViewModel.PageId;
import org.junit.jupiter.api.Test;

class OpenerViewModelTest extends PracticeTestBase {
    @Test
    void aMissRestartsTheDrillAndACompletedShapeCountsAsBuilt() {
        open(PageId.OPENER);
        paste(ONE_O);
        assertThat(practice.marks().getValue()).hasSize(1);

        tap(practice, "SPACE");
        assertThat(english(practice.opener.feedback)).startsWith("That O was not part of the shape");
        assertThat(rows(practice.state())).isEmpty();

        tap(practice, "LEFT", "LEFT", "LEFT", "LEFT", "SPACE");
        assertThat(Language.EN.say(practice.opener.score().getValue())).isEqualTo("Built: 1 · Missed: 1");
    }
}
