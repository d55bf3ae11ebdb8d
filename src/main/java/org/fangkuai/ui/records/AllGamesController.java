package org.fangkuai.ui.records;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import org.fangkuai.history.Ending;
import org.fangkuai.history.GameQuery;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Controller;

/**
 * The page that lists all games. The history database sorts and filters them, and more are fetched as the list is
 * scrolled.
 */
public final class AllGamesController extends Controller {
    private final RecordsViewModel model;
    private final Consumer<HistoryEntry> open;

    @FXML
    private ComboBox<Optional<String>> modeFilter;

    @FXML
    private ComboBox<Optional<Ending>> endingFilter;

    @FXML
    private ComboBox<GameQuery.Order> order;

    @FXML
    private ToggleButton descending;

    @FXML
    private TableView<HistoryEntry> games;

    AllGamesController(Texts texts, RecordsViewModel model, Consumer<HistoryEntry> open) {
        super(texts);
        this.model = model;
        this.open = open;
    }

    TableView<HistoryEntry> table() {
        return games;
    }

    @FXML
    private void initialize() {
        ObjectProperty<GameQuery> query = model.query();
        games.setItems(model.games());
        GameColumns.attach(games, texts, open, row -> {
            if (row >= 0 && row == model.games().size() - 1) {
                model.listMore();
            }
        });
        Pickers.fill(
                modeFilter,
                anyOr(Modes.RECORDED.stream().map(Mode::id)),
                mode -> texts.of(mode.map(Modes::recorded).map(Mode::name).orElse(Message.of("records.anyMode"))),
                query.map(GameQuery::mode),
                mode -> query.set(query.get().withMode(mode)));
        Pickers.fill(
                endingFilter,
                anyOr(Stream.of(Ending.values())),
                ending -> texts.of(
                        ending.map(known -> "ending." + Names.of(known)).orElse("records.anyEnding")),
                query.map(GameQuery::ending),
                ending -> query.set(query.get().withEnding(ending)));
        initializeSorting(query);
    }

    /**
     * The list can be sorted by clicking a column header, or with the controls above it, which also work by keyboard.
     */
    private void initializeSorting(ObjectProperty<GameQuery> query) {
        Pickers.fill(
                order,
                List.of(GameQuery.Order.values()),
                each -> texts.of("records.sortedBy", Message.of("column." + Names.of(each))),
                query.map(GameQuery::order),
                each -> query.set(query.get().sorted(each, query.get().descending())));
        descending.setOnAction(event -> query.set(query.get().sorted(query.get().order(), descending.isSelected())));
        query.subscribe(asked -> {
            descending.setSelected(asked.descending());
            games.getColumns().stream()
                    .filter(column -> column.getId().equals(Names.of(asked.order())))
                    .forEach(column -> {
                        column.setSortType(
                                asked.descending() ? TableColumn.SortType.DESCENDING : TableColumn.SortType.ASCENDING);
                        if (!games.getSortOrder().equals(List.of(column))) {
                            games.getSortOrder().setAll(List.of(column));
                        }
                    });
        });
        games.setSortPolicy(table -> {
            Platform.runLater(this::followHeaders);
            return true;
        });
    }

    private void followHeaders() {
        GameQuery now = model.query().get();
        GameQuery wanted = games.getSortOrder().stream()
                .findFirst()
                .map(column -> now.sorted(
                        Names.parse(column.getId(), GameQuery.Order.class),
                        column.getSortType() == TableColumn.SortType.DESCENDING))
                .orElse(now.sorted(now.order(), !now.descending()));
        if (!wanted.equals(now)) {
            model.query().set(wanted);
        }
    }

    private static <T> List<Optional<T>> anyOr(Stream<T> values) {
        return Stream.concat(Stream.of(Optional.<T>empty()), values.map(Optional::of))
                .toList();
    }
}
