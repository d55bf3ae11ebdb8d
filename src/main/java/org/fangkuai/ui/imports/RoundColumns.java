package org.fangkuai.ui.imports;

import java.util.List;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;

/** Fills the columns of the table of rounds by their ids. */
final class RoundColumns {
    /** More players' figures than this would not fit in a cell. */
    private static final int MAX_PLAYERS = 2;

    private RoundColumns() {}

    @SuppressWarnings("unchecked") // FXML columns have no type, and every cell here is text.
    static void attach(TableView<RoundSummary> table, Texts texts, MatchViewModel model) {
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        for (TableColumn<RoundSummary, ?> column : table.getColumns()) {
            column.setReorderable(false);
            column.setSortable(false);
            ((TableColumn<RoundSummary, String>) column)
                    .setCellValueFactory(
                            cell -> new ReadOnlyStringWrapper(text(column.getId(), cell.getValue(), texts, model)));
        }
    }

    private static String text(String column, RoundSummary round, Texts texts, MatchViewModel model) {
        return switch (column) {
            case "round" -> Integer.toString(round.number());
            case "outcome" -> texts.say(model.outcome(round));
            case "length" ->
                round.refusal().isPresent()
                        ? texts.say(Message.of("match.refused"))
                        : Formats.stat(Stat.TIME, round.length());
            default -> figures(Names.parse(column, Stat.class), round, model.players());
        };
    }

    private static String figures(Stat stat, RoundSummary round, List<Player> players) {
        return round.refusal().isPresent()
                ? ""
                : players.stream()
                        .limit(MAX_PLAYERS)
                        .map(player -> Formats.stat(stat, round.stat(stat, player)))
                        .collect(Collectors.joining("  ·  "));
    }
}
