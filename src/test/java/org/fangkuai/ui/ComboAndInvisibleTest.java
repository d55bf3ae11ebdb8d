package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ComboAndInvisibleTest extends WindowTestBase {
    @Test
    void comboModeShowsTheMaxComboAndEndsWhenTheComboBreaks() {
        play("combo");
        assertThat(text("#maxCombo")).isEqualTo("0");
        assertThat(texts(".play-area")).contains("MAX COMBO");

        type("left left left left drop left left left left drop");

        assertThat(texts("#result")).contains("Game over", "0");
    }

    @Test
    void anInvisibleStackFadesAndShowsAgainAtTheEndAndInTheReplay() {
        play("invisible");
        type("drop");
        pass(500);
        String bottomRow = bottomRow();
        assertThat(bottomRow).containsPattern("[A-Z]");

        pass(350);
        assertThat(bottomRow()).isEqualTo(bottomRow.replaceAll("[A-Z]", "+"));
        pass(300);
        assertThat(bottomRow()).isEqualTo("..........");

        click("#end");
        assertThat(bottomRow()).isEqualTo(bottomRow);

        click("#watch");
        pass(1140);
        assertThat(bottomRow()).isEqualTo(bottomRow);
    }

    private String bottomRow() {
        List<String> rows = paintedBoard();
        return rows.get(rows.size() - 1);
    }
}
