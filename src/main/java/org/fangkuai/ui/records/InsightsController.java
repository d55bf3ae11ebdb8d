package org.fangkuai.ui.records;

import java.util.Locale;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.fangkuai.coach.Habit;
import org.fangkuai.coach.Insights;
import org.fangkuai.coach.Measure;
import org.fangkuai.history.CategoryInsights;
import org.fangkuai.opener.OpenerBook;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.ChoiceMenu;
import org.fangkuai.ui.controls.ResultRow;
import org.fangkuai.ui.controls.RowList;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;
import org.kordamp.ikonli.feather.Feather;

/** The Insights page: trends, the kinds of mistake by their cost, and how each opener has gone. */
public final class InsightsController extends Controller {
    private final InsightsViewModel model;

    @FXML
    private Node content;

    @FXML
    private Node noGames;

    @FXML
    private Label insightsName;

    @FXML
    private ChoiceMenu insightsCategories;

    @FXML
    private Label status;

    @FXML
    private HBox trends;

    @FXML
    private RowList<Habit> habits;

    @FXML
    private RowList<Insights.OpenerStats> openers;

    InsightsController(Texts texts, InsightsViewModel model) {
        super(texts);
        this.model = model;
    }

    @FXML
    private void initialize() {
        Views.showWhile(model.insights().map(shown -> shown.category().isPresent()), content);
        Views.showWhile(model.insights().map(shown -> shown.category().isEmpty()), noGames);
        status.textProperty().bind(texts.of(model.status()));
        insightsName
                .textProperty()
                .bind(texts.of(model.insights()
                        .map(shown -> shown.category().map(Formats::name).orElse(Message.NONE))));
        habits.setRows(texts, (habit, index) -> row(habit, index + 1));
        openers.setRows(texts, (opener, index) -> row(opener));
        model.insights().subscribe(this::show);
    }

    private Region row(Habit habit, int place) {
        int games = model.insights().getValue().insights().games().size();
        String fault = texts.say(habit.fault().label());
        ResultRow row = new ResultRow(
                ResultRow.badge(place),
                place == 1 ? ResultRow.Tone.BAD : ResultRow.Tone.PLAIN,
                fault.substring(0, 1).toUpperCase(Locale.ROOT) + fault.substring(1),
                texts.say(Message.of(
                        "insights.faultCost", habit.cost().dividedBy(games).label())));
        row.addFigure(texts.say(Message.of("insights.faultCount")), Formats.count(habit.count()), /* wide= */ false);
        return row;
    }

    private Region row(Insights.OpenerStats opener) {
        ResultRow row = new ResultRow(
                ResultRow.badge(Feather.BOOK_OPEN),
                ResultRow.Tone.PLAIN,
                texts.say(OpenerBook.standard().named(opener.id()).name()),
                texts.say(Message.of("insights.finished", opener.finished(), opener.begun())));
        row.addFigure(
                texts.say(Message.of("insights.attack")),
                texts.say(Message.of("insights.mean", opener.attack())),
                /* wide= */ false);
        return row;
    }

    private void show(CategoryInsights shown) {
        insightsCategories.offer(
                shown.categories(), shown.category(), category -> texts.of(Formats.name(category)), model::show);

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
