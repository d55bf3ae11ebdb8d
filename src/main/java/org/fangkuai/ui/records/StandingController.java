package org.fangkuai.ui.records;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.Region;
import org.fangkuai.mode.Category;
import org.fangkuai.mode.Figure;
import org.fangkuai.play.Standing;
import org.fangkuai.storage.PastGame;
import org.fangkuai.text.Language;
import org.fangkuai.ui.kit.Controller;
import org.fangkuai.ui.kit.Formats;
import org.fangkuai.ui.kit.Pickers;
import org.fangkuai.ui.kit.Texts;
import org.fangkuai.ui.kit.Views;

/** The pages about one category: its figures over either the best ten or the charts. */
public final class StandingController extends Controller {
    private static final double ROOM_FOR_TWO_CHARTS = 360;

    private final RecordsModel model;
    private final Consumer<PastGame> open;

    @FXML
    private ComboBox<Category> categories;

    @FXML
    private Label best;

    @FXML
    private Label averageTitle;

    @FXML
    private Label average;

    @FXML
    private Label latest;

    @FXML
    private TableView<PastGame> bestTen;

    @FXML
    private Region charts;

    @FXML
    private ProgressChart results;

    @FXML
    private Node lesser;

    @FXML
    private ProgressChart pace;

    @FXML
    private ProgressChart accuracy;

    StandingController(Texts texts, RecordsModel model, Consumer<PastGame> open) {
        super(texts);
        this.model = model;
        this.open = open;
    }

    TableView<PastGame> table() {
        return bestTen;
    }

    void showCharts(boolean shown) {
        charts.setVisible(shown);
        bestTen.setVisible(!shown);
        draw();
    }

    @FXML
    private void initialize() {
        GameColumns.attach(bestTen, texts, open, row -> {});
        Pickers.label(categories, category -> texts.of(Formats.name(category)));
        categories.valueProperty().subscribe((before, chosen) -> {
            if (chosen != null
                    && !Optional.of(chosen).equals(model.standing().getValue().category())) {
                model.show(chosen);
            }
        });
        Views.showWhile(charts.heightProperty().greaterThan(ROOM_FOR_TWO_CHARTS), lesser);
        model.standing().subscribe(this::show);
        texts.language().subscribe((before, language) -> draw());
    }

    private void show(Standing standing) {
        if (!categories.getItems().equals(standing.categories())) {
            categories.setValue(null);
            categories.getItems().setAll(standing.categories());
        }
        categories.setValue(standing.category().orElse(null));
        int games = standing.latest().size();
        Figure figure = standing.figure();
        best.setText(Formats.figure(
                figure,
                standing.best().isEmpty()
                        ? OptionalLong.empty()
                        : standing.best().get(0).result()));
        latest.setText(Formats.figure(
                figure,
                games == 0
                        ? OptionalLong.empty()
                        : standing.latest().get(games - 1).result()));
        averageTitle.textProperty().bind(texts.of("records.average", Math.min(games, Standing.AVERAGED)));
        average.setText(Formats.figure(figure, standing.average(games, Standing::result)));
        bestTen.getItems().setAll(standing.best());
        draw();
    }

    private void draw() {
        if (charts.isVisible()) {
            Standing standing = model.standing().getValue();
            Language language = texts.language().getValue();
            results.setTitle(language.say(standing.figure() == Figure.SCORE ? "figure.score" : "figure.time"));
            results.show(standing, standing.figure().unit(), Standing::result, language);
            pace.show(standing, Figure.Unit.RATE, game -> game.counts().piecesASecond(), language);
            accuracy.setTitle(
                    language.say(standing.accuracies().isEmpty() ? "records.noAccuracy" : "records.accuracy"));
            accuracy.show(standing, Figure.Unit.SHARE, standing::accuracy, language);
        }
    }
}
