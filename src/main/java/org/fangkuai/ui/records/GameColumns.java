package org.fangkuai.ui.records;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;

/** Fills the columns of a table of games by their ids, which are the same in every such table. */
final class GameColumns {
    private static final double SCROLL_BAR = 25;

    private GameColumns() {}

    /** Sets up a table of games. A double click or Enter opens a game. */
    static void attach(TableView<HistoryEntry> table, Texts texts, Consumer<HistoryEntry> open, IntConsumer rowShown) {
        for (TableColumn<HistoryEntry, ?> column : table.getColumns()) {
            fill(column, texts, table.getItems());
        }
        texts.language().subscribe(language -> table.refresh());
        // Columns that are resized to fill the table never scroll, so in a narrow table they keep their own widths.
        double needed = table.getColumns().stream()
                        .mapToDouble(TableColumn::getMinWidth)
                        .sum()
                + SCROLL_BAR;
        table.widthProperty()
                .map(width -> width.doubleValue() >= needed)
                .subscribe(fits -> table.setColumnResizePolicy(
                        fits
                                ? TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS
                                : TableView.UNCONSTRAINED_RESIZE_POLICY));
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        // Without a selection the arrow keys skip the first row, so they could never select the only game in a list.
        table.focusVisibleProperty().subscribe(byKeyboard -> {
            if (byKeyboard && table.getSelectionModel().isEmpty()) {
                table.getSelectionModel().selectFirst();
            }
        });
        table.setRowFactory(owner -> {
            TableRow<HistoryEntry> row = new TableRow<>();
            row.indexProperty().subscribe((before, index) -> rowShown.accept(index.intValue()));
            row.setOnMouseClicked(event -> {
                if (event.getClickCount() == 2 && !row.isEmpty()) {
                    open.accept(row.getItem());
                }
            });
            return row;
        });
        table.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER && !table.getSelectionModel().isEmpty()) {
                event.consume();
                open.accept(table.getSelectionModel().getSelectedItem());
            }
        });
    }

    @SuppressWarnings("unchecked") // FXML columns have no type, and every cell here is text.
    private static void fill(TableColumn<HistoryEntry, ?> column, Texts texts, List<HistoryEntry> games) {
        column.setReorderable(false);
        if (column.getId().equals("pace")) {
            // A column has no tooltip of its own, so its heading is a label.
            Label heading = Views.label(texts.of(Formats.name(Stat.PPS)));
            Views.explain(heading, texts.of("explain.pps"));
            column.setGraphic(heading);
        }
        if (column.getId().equals("category")) {
            ((TableColumn<HistoryEntry, String>) column).setCellFactory(owner -> cellWithTooltip());
        }
        ((TableColumn<HistoryEntry, String>) column)
                .setCellValueFactory(
                        cell -> new ReadOnlyStringWrapper(text(column.getId(), cell.getValue(), texts, games)));
    }

    /** Creates a cell with a tooltip, because a mode's name and options may not fit in the column. */
    private static TableCell<HistoryEntry, String> cellWithTooltip() {
        TableCell<HistoryEntry, String> cell = new TableCell<>();
        Tooltip tooltip = Views.tooltip(cell.itemProperty());
        cell.textProperty().bind(cell.itemProperty());
        cell.tooltipProperty().bind(cell.itemProperty().map(text -> tooltip));
        return cell;
    }

    private static String text(String column, HistoryEntry game, Texts texts, List<HistoryEntry> games) {
        HistoryEntry.Counts counts = game.counts();
        return switch (column) {
            case "place" -> Integer.toString(games.indexOf(game) + 1);
            case "result" ->
                Formats.stat(Modes.setupOf(game.category()).spec().ranking().stat(), game.result());
            case "playedAt" -> Formats.date(texts.language().getValue(), "format.dateTime", game.info());
            case "category" -> texts.say(Formats.name(game.category()));
            case "ending" -> texts.say(Message.of("ending." + Names.of(game.ending())));
            case "score" -> Formats.count(counts.score());
            case "lines" -> Formats.count(counts.lines());
            case "level" -> game.isImported() ? Formats.UNKNOWN : Formats.count(counts.level());
            case "elapsed" -> Formats.stat(Stat.STOPWATCH, OptionalLong.of(counts.elapsed()));
            case "pace" -> Formats.stat(Stat.PPS, counts.piecesPerSecond());
            case "name" -> game.info().name();
            default -> throw new IllegalArgumentException(column);
        };
    }
}
