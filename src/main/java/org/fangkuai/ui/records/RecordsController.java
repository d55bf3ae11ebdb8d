package org.fangkuai.ui.records;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.history.ListedGame;
import org.fangkuai.history.OwnMatch;
import org.fangkuai.history.RoundResult;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.session.RecordedRound;
import org.fangkuai.session.race.Ghost;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.controls.Popups;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.services.FilePicker;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.ScreenView;
import org.fangkuai.ui.view.Views;

/** The Records screen: its toolbar, which acts on the selected games, and the choice of a page. */
public final class RecordsController extends Controller {
    private enum PageId {
        BEST,
        PROGRESS,
        INSIGHTS,
        ALL
    }

    private final FilePicker files;
    private final Navigator navigator;
    private final RecordsViewModel model;
    private final InsightsViewModel insights;
    private final CategoryStatsController stats;
    private final AllGamesController all;
    private final ObjectProperty<PageId> page = new SimpleObjectProperty<>(PageId.BEST);

    @FXML
    private Parent screen;

    @FXML
    private SegmentedButton sheets;

    @FXML
    private Node onSelection;

    @FXML
    private Node raceGame;

    @FXML
    private Node categoryPage;

    @FXML
    private Node insightsPage;

    @FXML
    private Node allPage;

    @FXML
    private Label empty;

    public RecordsController(
            RecordsViewModel model, InsightsViewModel insights, Texts texts, Navigator navigator, FilePicker files) {
        super(texts);
        this.files = files;
        this.navigator = navigator;
        this.model = model;
        this.insights = insights;
        stats = new CategoryStatsController(texts, model, this::open);
        all = new AllGamesController(texts, model, this::open);
    }

    /** Loads the screen. It opens on the category of the chosen mode, and keeps that mode's appearance. */
    public ScreenView load(ObservableValue<GameSetup> chosen, ObservableValue<ModeSpec> spec) {
        Parent root =
                Views.load("records.fxml", Parent.class, this, stats, new InsightsController(texts, insights), all);
        page.subscribe((before, now) -> followPage(chosen.getValue()));
        Runnable enter = () -> {
            GameSetup setup = chosen.getValue();
            model.show(
                    page.get() == PageId.BEST && selected().isEmpty()
                            ? setup.category(setup.difficulty())
                            : model.stats().getValue().category().orElse(setup.category(setup.difficulty())));
            followPage(setup);
            (selected().isEmpty() ? sheets.getButtons().get(page.get().ordinal()) : list()).requestFocus();
        };
        Runnable leave = () -> {
            model.hide();
            insights.hide();
        };
        return new ScreenView(root, new SimpleObjectProperty<>(Message.of("title.records")), spec, enter, leave);
    }

    private void followPage(GameSetup chosen) {
        if (page.get() == PageId.INSIGHTS) {
            insights.show(insights.insights().getValue().category().orElse(chosen.category(chosen.difficulty())));
        } else {
            insights.hide();
        }
    }

    @FXML
    private void initialize() {
        Pickers.fill(
                sheets, List.of(PageId.values()), each -> texts.of("records.sheet." + Names.of(each)), page, page::set);
        Stream.of(page, model.stats(), model.loaded()).forEach(source -> source.subscribe((before, now) -> arrange()));
        arrange();
        Observable[] selection = {
            page,
            stats.list().getSelectionModel().getSelectedItems(),
            all.list().getSelectionModel().getSelectedItems()
        };
        onSelection
                .disableProperty()
                .bind(Bindings.createBooleanBinding(() -> selected().isEmpty(), selection));
        Views.showWhile(
                Bindings.createBooleanBinding(() -> selected().stream().limit(1).anyMatch(Ghost::canRace), selection),
                raceGame);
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
        boolean known = model.stats().getValue().category().isPresent();
        allPage.setVisible(page.get() == PageId.ALL);
        insightsPage.setVisible(page.get() == PageId.INSIGHTS);
        boolean ranked = page.get() == PageId.BEST || page.get() == PageId.PROGRESS;
        categoryPage.setVisible(ranked && known);
        empty.setVisible(ranked && !known);
        empty.textProperty().bind(texts.of(model.loaded().getValue() ? "records.noRanked" : "records.loading"));
        stats.showCharts(page.get() == PageId.PROGRESS);
    }

    @FXML
    private void back() {
        navigator.back();
    }

    /** A match that is listed as a whole is watched from its first round. */
    @FXML
    private void watch() {
        HistoryEntry game = selected().get(0);
        boolean whole = page.get() == PageId.ALL;
        if (!isInAMatch(game)) {
            model.readGame(game, navigator::watch);
            return;
        }

        model.readMatch(game, match -> {
            List<RecordedRound> rounds =
                    RecordedRound.seenFrom(match, game.info().id());
            rounds.stream()
                    .map(RecordedRound::game)
                    .filter(round -> whole || round.info().id() == game.info().id())
                    .findFirst()
                    .ifPresent(round -> navigator.watchRound(round, rounds));
        });
    }

    @FXML
    private void race() {
        model.readGame(selected().get(0), navigator::race);
    }

    @FXML
    public void review() {
        selected().stream().findFirst().ifPresent(game -> model.readGame(game, navigator::review));
    }

    @FXML
    private void saveAs() {
        HistoryEntry game = selected().get(0);
        if (game.isImported()) {
            model.readImport(game, navigator::saveAs);
        } else {
            model.readMatch(game, match -> navigator.saveAs(OwnMatch.replaysOf(match)));
        }
    }

    @FXML
    private void delete() {
        List<HistoryEntry> games = selected();
        Popups.confirm(
                screen.getScene().getWindow(),
                texts,
                Message.of(
                        games.stream().anyMatch(RecordsController::isInAMatch)
                                ? "records.confirmDeleteMatch"
                                : "records.confirmDelete",
                        games.size()),
                "records.delete",
                () -> model.delete(games));
    }

    @FXML
    private void export() {
        files.save(
                        screen.getScene().getWindow(),
                        FilePicker.Request.of(texts, "records.export", "file.csv", List.of("csv")),
                        "fangkuai-history.csv")
                .ifPresent(model::exportCsv);
    }

    /** Watches a game, or shows the match that it is a round of. */
    private void open(HistoryEntry game) {
        if (!game.isImported() && !isInAMatch(game)) {
            model.readGame(game, navigator::watch);
            return;
        }

        model.readMatch(game, match -> {
            if (match.rounds().size() > 1) {
                navigator.showMatch(match, game.info().id());
            } else {
                navigator.watch(
                        RecordedRound.seenFrom(match, game.info().id()).get(0).game());
            }
        });
    }

    private static boolean isInAMatch(HistoryEntry game) {
        return game.round().filter(RoundResult::isNumbered).isPresent();
    }

    private Node list() {
        return page.get() == PageId.ALL ? all.list() : stats.list();
    }

    private List<HistoryEntry> selected() {
        return switch (page.get()) {
            case BEST -> List.copyOf(stats.list().getSelectionModel().getSelectedItems());
            case ALL ->
                all.list().getSelectionModel().getSelectedItems().stream()
                        .map(ListedGame::game)
                        .toList();
            case PROGRESS, INSIGHTS -> List.of();
        };
    }
}
