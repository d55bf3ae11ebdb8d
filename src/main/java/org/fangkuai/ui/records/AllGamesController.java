package org.fangkuai.ui.records;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.ToggleButton;
import org.fangkuai.history.Ending;
import org.fangkuai.history.GameQuery;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.history.ListedGame;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.controls.RowList;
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
    private RowList<ListedGame> games;

    AllGamesController(Texts texts, RecordsViewModel model, Consumer<HistoryEntry> open) {
        super(texts);
        this.model = model;
        this.open = open;
    }

    RowList<ListedGame> list() {
        return games;
    }

    @FXML
    private void initialize() {
        ObjectProperty<GameQuery> query = model.query();
        GameRowViews rows = new GameRowViews(texts);
        games.setItems(model.games());
        games.setRows(texts, (game, index) -> {
            if (index == model.games().size() - 1) {
                model.listMore();
            }
            return rows.listed(game);
        });
        games.setOnOpen(listed -> open.accept(listed.game()));
        games.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);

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

    private void initializeSorting(ObjectProperty<GameQuery> query) {
        Pickers.fill(
                order,
                List.of(GameQuery.Order.values()),
                each -> texts.of("records.sortedBy", Message.of("column." + Names.of(each))),
                query.map(GameQuery::order),
                each -> query.set(query.get().sorted(each, query.get().descending())));
        descending.setOnAction(event -> query.set(query.get().sorted(query.get().order(), descending.isSelected())));
        query.subscribe(asked -> descending.setSelected(asked.descending()));
    }

    private static <T> List<Optional<T>> anyOr(Stream<T> values) {
        return Stream.concat(Stream.of(Optional.<T>empty()), values.map(Optional::of))
                .toList();
    }
}
