package org.fangkuai.ui.practice;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.exchange.fumen.FumenWriter;
import org.fangkuai.exchange.fumen.Pages;
import org.fangkuai.testing.Games;
import org.fangkuai.text.Language;
import org.fangkuai.ui.practice.PracticeViewModel.PageId;
import org.junit.jupiter.api.Test;

class FumenViewModelTest extends PracticeTestBase {
    @Test
    void itTurnsPagesAndKeepsThemWhenTheNextTextIsNotAFumen() {
        open(PageId.BOARD);
        paste(FumenWriter.write(Pages.of(Games.dropped(1, "", 3))));
        int pages = practice.fumen.fromHere().size();
        act(() -> {
            practice.fumen.turnPage(-1);
            practice.fumen.turnPage(1);
        });

        paste("hello");

        assertThat(Language.EN.say(practice.fumen.pageNumber().getValue())).isEqualTo("Page 2 of " + pages);
        assertThat(english(practice.fumen.error())).contains("not a fumen");
        assertThat(rows(practice.state())).isNotEmpty();
    }
}
