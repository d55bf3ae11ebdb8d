package org.fangkuai.ui.records;

import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import org.fangkuai.coach.Habit;
import org.fangkuai.coach.Insights;
import org.fangkuai.coach.Measure;
import org.fangkuai.history.CategoryInsights;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.opener.OpenerBook;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The Insights page: trends, the kinds of mistake by their cost, and how each opener has gone. */
public final class InsightsController extends Controller {
    private final InsightsViewModel model;

    @FXML
    private Node content;

    @FXML
    private Node noGames;

    @FXML
    private ComboBox<LeaderboardKey> played;

    @FXML
    private Label status;

    @FXML
    private HBox trends;

    @FXML
    private TableView<Habit> habits;

    @FXML
    private TableColumn<Habit, String> fault;

    @FXML
    private TableColumn<Habit, String> faultCount;

    @FXML
    private TableColumn<Habit, String> faultCost;

    @FXML
    private TableView<Insights.OpenerStats> openers;

    @FXML
    private TableColumn<Insights.OpenerStats, String> opener;

    @FXML
    private TableColumn<Insights.OpenerStats, String> finished;

    @FXML
    private TableColumn<Insights.OpenerStats, String> attack;

    InsightsController(Texts texts, InsightsViewModel model) {
        super(texts);
        this.model = model;
    }

    @FXML
    private void initialize() {
        Views.showWhile(model.insights().map(shown -> shown.category().isPresent()), content);
        Views.showWhile(model.insights().map(shown -> shown.category().isEmpty()), noGames);
        Pickers.label(played, category -> texts.of(Formats.name(category)));
        played.valueProperty().subscribe((before, chosen) -> {
            if (chosen != null
                    && !Optional.of(chosen).equals(model.insights().getValue().category())) {
                model.show(chosen);
            }
        });
        status.textProperty().bind(texts.of(model.status()));
        fill(fault, habit -> habit.fault().label());
        fill(faultCount, habit -> Message.verbatim(Formats.count(habit.count())));
        fill(
                faultCost,
                habit -> habit.cost()
                        .dividedBy(
                                model.insights().getValue().insights().games().size())
                        .label());
        fill(opener, stats -> OpenerBook.standard().named(stats.id()).name());
        fill(finished, stats -> Message.of("insights.share", stats.finished(), stats.begun()));
        fill(attack, stats -> Message.of("insights.mean", stats.attack()));
        Stream.of(habits, openers)
                .forEach(table -> table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS));
        model.insights().subscribe(this::show);
    }

    private <T> void fill(TableColumn<T, String> column, Function<T, Message> text) {
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(cell -> texts.of(text.apply(cell.getValue())));
    }

    private void show(CategoryInsights shown) {
        if (!played.getItems().equals(shown.categories())) {
            played.setValue(null);
            played.getItems().setAll(shown.categories());
        }
        played.setValue(shown.category().orElse(null));
        Insights insights = shown.insights();
        trends.getChildren()
                .setAll(Stream.of(Measure.values())
                        .map(insights::trend)
                        .filter(trend -> !trend.values().isEmpty())
                        .map(trend -> new TrendCard(trend, texts))
                        .toList());
        habits.getItems().setAll(insights.habits());
        habits.refresh();
        openers.getItems().setAll(insights.openers());
        openers.setVisible(!openers.getItems().isEmpty());
        openers.setManaged(openers.isVisible());
    }
}
