package org.fangkuai.ui.board;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.session.ViewState;
import org.fangkuai.stats.Stat;
import org.fangkuai.stats.Statistics;
import org.fangkuai.ui.controls.FitBox;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.view.Views;

/** Shows the time at every tenth line of a race, compared with the personal best. */
final class SplitsCard extends Card {
    private static final int MAX_SHOWN = 4;
    private static final PseudoClass AHEAD = PseudoClass.getPseudoClass("ahead");

    /** One row of the card. Until its number of lines has been cleared, the row shows the time to beat. */
    record Split(int lines, OptionalLong time, OptionalLong best) {
        String lead() {
            return time.isEmpty() || best.isEmpty() ? "" : Formats.difference(time.getAsLong() - best.getAsLong());
        }
    }

    SplitsCard(Texts texts, GameState state) {
        super(texts.of("card.splits"));
        VBox rows = new VBox();
        rows.setId("splits");
        getChildren().add(rows);
        whileShown(state.viewProperty())
                .map(SplitsCard::of)
                .subscribe(splits -> rows.getChildren()
                        .setAll(splits.stream().map(SplitsCard::row).toList()));
    }

    /** Returns the latest few splits, including the one that comes next. */
    static List<Split> of(ViewState view) {
        if (!view.spec().hud().shows(HudSpec.Extra.SPLITS)) {
            return List.of();
        }
        Snapshot game = view.game();
        List<Long> times = view.statistics().splits(game);
        int all = (int) (game.counters().lines() + game.goal().remaining(game)) / Statistics.LINES_PER_SPLIT;
        int end = Math.min(all, Math.max(MAX_SHOWN, times.size() + 1));
        return IntStream.range(Math.max(0, end - MAX_SHOWN), end)
                .mapToObj(index -> new Split(
                        (index + 1) * Statistics.LINES_PER_SPLIT, at(times, index), at(view.splitsToBeat(), index)))
                .toList();
    }

    private static OptionalLong at(List<Long> times, int index) {
        return index < times.size() ? OptionalLong.of(times.get(index)) : OptionalLong.empty();
    }

    private static Node row(Split split) {
        Label lines = Views.label(Integer.toString(split.lines), "caption");
        Label lead = Views.label(split.lead(), "lead");
        lead.pseudoClassStateChanged(AHEAD, split.time.orElse(Long.MAX_VALUE) < split.best.orElse(0));
        Label time = Views.label(
                Formats.stat(Stat.STOPWATCH, split.time.isPresent() ? split.time : split.best),
                split.time.isPresent() ? "number" : "hint");
        lines.setMinWidth(USE_PREF_SIZE);
        HBox.setHgrow(lines, Priority.ALWAYS);
        HBox row = new HBox(lines, FitBox.of(lead), FitBox.of(time));
        row.getStyleClass().add("stat-row");
        return row;
    }
}
