package org.fangkuai.ui.board;

import java.util.Locale;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import org.fangkuai.session.ViewState;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Names;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.view.Views;

/** One number in large type. */
final class StatCard extends Card {
    StatCard(String id, ObservableValue<String> heading, GameState state, Function<ViewState, String> value) {
        super(heading);
        Label number = Views.label(whileShown(state.viewProperty()).map(value), "number", "headline");
        number.setId(id);
        getChildren().add(number);
    }

    static StatCard of(Stat stat, Texts texts, GameState state) {
        ObservableValue<String> heading = texts.of(Formats.name(stat)).map(name -> name.toUpperCase(Locale.ROOT));
        return new StatCard(Names.of(stat), heading, state, view -> format(stat, view));
    }

    static String format(Stat stat, ViewState view) {
        return Formats.stat(stat, stat.value(view.game(), view.statistics()));
    }
}
