package org.fangkuai.ui.records;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.history.HistoryExport;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.replay.Replay;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.controls.Popups;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.Controller;
import org.fangkuai.ui.kit.Navigator;
import org.fangkuai.ui.kit.ScreenView;
import org.fangkuai.ui.kit.Views;

/** The Records screen: its toolbar, which acts on the selected games, and the choice of a page. */
public final class RecordsController extends Controller {
    private enum Sheet {
        BEST,
        PROGRESS,
        ALL
    }

    private final Context context;
    private final Navigator navigator;
    private final RecordsViewModel model;
    private final CategoryStatsController standing;
    private final AllGamesController all;
    private final ObjectProperty<Sheet> sheet = new SimpleObjectProperty<>(Sheet.BEST);

    @FXML
    private Parent screen;

    @FXML
    private SegmentedButton sheets;

    @FXML
    private Node onSelection;

    @FXML
    private Node standingPage;

    @FXML
    private Node allPage;

    @FXML
    private Label empty;

    public RecordsController(Context context, Navigator navigator) {
        super(context.texts());
        this.context = context;
        this.navigator = navigator;
        model = new RecordsViewModel(context.repository());
        standing = new CategoryStatsController(texts, model, game -> read(game, navigator::watch));
        all = new AllGamesController(texts, model, game -> read(game, navigator::watch));
    }

    /** It opens on the category of the game that is chosen, and keeps that game's look. */
    public ScreenView load(ObservableValue<GameSetup> chosen, ObservableValue<ModeSpec> spec) {
        Parent root = Views.load("records.fxml", Parent.class, this, standing, all);
        Runnable enter = () -> {
            GameSetup setup = chosen.getValue();
            model.show(
                    sheet.get() == Sheet.BEST && selected().isEmpty()
                            ? setup.category(setup.difficulty())
                            : model.standing().getValue().category().orElse(setup.category(setup.difficulty())));
            (selected().isEmpty() ? sheets.getButtons().get(sheet.get().ordinal()) : table()).requestFocus();
        };
        return new ScreenView(root, new SimpleObjectProperty<>(Message.of("title.records")), spec, enter, model::hide);
    }

    @FXML
    private void initialize() {
        Pickers.fill(
                sheets,
                List.of(Sheet.values()),
                each -> texts.of("records.sheet." + Names.of(each)),
                sheet,
                sheet::set);
        Stream.of(sheet, model.standing(), model.loaded())
                .forEach(source -> source.subscribe((before, now) -> arrange()));
        arrange();
        onSelection
                .disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> selected().isEmpty(),
                        sheet,
                        standing.table().getSelectionModel().getSelectedItems(),
                        all.table().getSelectionModel().getSelectedItems()));
        screen.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                back();
            } else if (event.getCode() == KeyCode.DELETE && !selected().isEmpty()) {
                event.consume();
                delete();
            }
        });
    }

    private void arrange() {
        boolean known = model.standing().getValue().category().isPresent();
        allPage.setVisible(sheet.get() == Sheet.ALL);
        standingPage.setVisible(sheet.get() != Sheet.ALL && known);
        empty.setVisible(sheet.get() != Sheet.ALL && !known);
        empty.textProperty().bind(texts.of(model.loaded().getValue() ? "records.noRanked" : "records.loading"));
        standing.showCharts(sheet.get() == Sheet.PROGRESS);
    }

    @FXML
    private void back() {
        navigator.back();
    }

    @FXML
    private void watch() {
        read(selected().get(0), navigator::watch);
    }

    @FXML
    public void review() {
        selected().stream().findFirst().ifPresent(game -> read(game, navigator::review));
    }

    @FXML
    private void saveAs() {
        read(selected().get(0), navigator::saveAs);
    }

    @FXML
    private void delete() {
        List<HistoryEntry> games = selected();
        Popups.confirm(
                screen.getScene().getWindow(),
                texts,
                Message.of("records.confirmDelete", games.size()),
                "records.delete",
                () -> model.delete(games));
    }

    @FXML
    private void export() {
        context.host()
                .files()
                .save(
                        screen.getScene().getWindow(),
                        context.fileRequest("records.export", "file.csv", List.of("csv")),
                        "fangkuai-history.csv")
                .ifPresent(file -> context.repository()
                        .ask(
                                store -> HistoryExport.writeCsv(file, store),
                                saved -> context.notices().post(Message.of("notice.saved", saved.toString())),
                                "notice.unsaved"));
    }

    private void read(HistoryEntry game, Consumer<Replay> then) {
        context.repository().ask(store -> store.replayOf(game), then, "records.noReplay");
    }

    private TableView<HistoryEntry> table() {
        return sheet.get() == Sheet.ALL ? all.table() : standing.table();
    }

    private List<HistoryEntry> selected() {
        return sheet.get() == Sheet.PROGRESS
                ? List.of()
                : List.copyOf(table().getSelectionModel().getSelectedItems());
    }
}
