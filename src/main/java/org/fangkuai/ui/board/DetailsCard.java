package org.fangkuai.ui.board;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.session.ViewState;
import org.fangkuai.stats.Finesse;
import org.fangkuai.stats.FinesseTracker;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Names;
import org.fangkuai.ui.controls.PressRow;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.view.Views;

/** Shows the lines cleared and the mode's secondary statistics, one per row. */
final class DetailsCard extends Card {
    private final Texts texts;
    private final ObservableValue<ViewState> view;
    private final VBox rows = new VBox();

    DetailsCard(Texts texts, GameState state, BoardRole role) {
        super(texts.of("card.details"));
        this.texts = texts;
        view = whileShown(state.viewProperty());
        ModeSpec spec = state.specProperty().get();
        setId("detailsCard");
        rows.setId("details");
        getChildren().add(rows);
        add("lines", state.linesProperty().asString(Locale.ROOT, "%,d"));
        spec.hud().details().forEach(this::add);
        if (spec.ranking().ranks() && role == BoardRole.PLAYED) {
            add("best", view.map(now -> Formats.stat(spec.ranking().stat(), now.best())));
        }
        if (spec.hud().shows(HudSpec.Extra.FINESSE) && role != BoardRole.DEMO) {
            showShortestPresses(add(Stat.FINESSE_FAULTS));
        }
    }

    private StatRow add(Stat stat) {
        StatRow row = add(Names.of(stat), view.map(now -> StatCard.format(stat, now)));
        Formats.explanation(stat).ifPresent(text -> Views.explain(row, texts.of(text)));
        return row;
    }

    private StatRow add(String name, ObservableValue<String> value) {
        StatRow row = new StatRow(name, texts.of("stat." + name), value);
        rows.getChildren().add(row);
        return row;
    }

    /** After a finesse fault, the shortest presses replace the row's name until the next piece locks. */
    private void showShortestPresses(StatRow row) {
        ObservableValue<Optional<List<Finesse.Press>>> shortest =
                view.map(now -> now.statistics().finesse().lastFault().map(FinesseTracker.Judged::shortest));
        PressRow presses = new PressRow();
        presses.show(texts, shortest);
        row.getChildren().add(1, presses);
        HBox.setHgrow(presses, Priority.ALWAYS);
        Views.showWhile(shortest.map(Optional::isEmpty), row.getChildren().get(0));
        Views.showWhile(shortest.map(Optional::isPresent), presses);
    }
}
