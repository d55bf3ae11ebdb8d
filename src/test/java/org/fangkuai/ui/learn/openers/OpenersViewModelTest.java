package org.fangkuai.ui.learn.openers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.fangkuai.opener.Opener;
import org.fangkuai.opener.OpenerBook;
import org.fangkuai.text.Language;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.Test;

class OpenersViewModelTest extends ViewModelTestBase {
    @Test
    void theSearchTakesANameInEitherLanguageOrABag() {
        OpenersViewModel model = new OpenersViewModel(tasks, notices);
        act(() -> {});

        assertThat(found(model, "")).hasSameSizeAs(OpenerBook.standard().openers());
        assertThat(found(model, " ｔｋｉ")).containsExactly("tki");
        assertThat(found(model, "dt cannon")).containsExactly("dt-cannon", "dt-cannon-2");
        assertThat(found(model, Language.ZH.say("book.honey-cup.name"))).containsExactly("honey-cup");
        assertThat(found(model, "tjszoli")).contains("gamushiro").doesNotContain("tki");
        assertThat(found(model, "ilo")).first().isEqualTo("tki");
        assertThat(found(model, "v115@vh")).isEmpty();
    }

    private static List<String> found(OpenersViewModel model, String text) {
        model.search.set(text);
        return model.matches().stream().map(Opener::id).toList();
    }
}
