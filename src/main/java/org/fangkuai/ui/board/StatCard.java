package org.fangkuai.ui.board;

import java.util.Locale;
import javafx.scene.control.Label;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Names;
import org.fangkuai.ui.controls.FitBox;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.view.Views;

/** One number in large type. */
final class StatCard extends Card {
    StatCard(Stat stat, Texts texts, GameState state) {
        super(texts.of(Formats.name(stat)).map(name -> name.toUpperCase(Locale.ROOT)));
        Label number = Views.label(StatText.of(stat, whileShown(state.viewProperty())), "number", "headline");
        number.setId(Names.of(stat));
        getChildren().add(FitBox.of(number));
    }
}
