package org.fangkuai.ui.online;

import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.fangkuai.ui.controls.FitBox;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.Views;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The card after a round: everyone's place and figures, the chat, and the ways on. */
public final class StandingsController extends Controller {
    private static final PseudoClass CELEBRATES = PseudoClass.getPseudoClass("celebrates");
    private static final int NAME_COLUMN = 1;

    private final StandingsViewModel model;
    private final LobbyViewModel lobby;
    private final Navigator navigator;

    @FXML
    private Node card;

    @FXML
    private Label title;

    @FXML
    private Label verdict;

    @FXML
    private GridPane table;

    @FXML
    private Label waitingFor;

    @FXML
    private Button ready;

    @FXML
    private Node watchRound;

    @FXML
    private Node reviewRound;

    StandingsController(StandingsViewModel model, LobbyViewModel lobby, Texts texts, Navigator navigator) {
        super(texts);
        this.model = model;
        this.lobby = lobby;
        this.navigator = navigator;
    }

    @FXML
    private void initialize() {
        model.table().subscribe(shown -> shown.ifPresent(this::show));
        waitingFor.textProperty().bind(texts.of(lobby.waitingFor()));
        LobbyController.showReady(ready, lobby, texts);
        Views.showWhile(model.replay().map(Optional::isPresent), watchRound, reviewRound);
    }

    @FXML
    private void proceed() {
        lobby.toggleReady();
    }

    @FXML
    private void watch() {
        model.replay().getValue().ifPresent(navigator::watch);
    }

    @FXML
    private void review() {
        model.replay().getValue().ifPresent(navigator::review);
    }

    private void show(StandingsViewModel.Table shown) {
        title.textProperty().bind(texts.of(shown.title()));
        verdict.textProperty().bind(texts.of(shown.verdict()));
        card.pseudoClassStateChanged(CELEBRATES, shown.won());
        table.getChildren().clear();
        for (int index = 0; index < shown.columns().size(); index++) {
            table.add(figure(texts.of(shown.columns().get(index)), "heading"), NAME_COLUMN + 1 + index, 0);
        }
        for (int index = 0; index < shown.rows().size(); index++) {
            addRow(shown.rows().get(index), index + 1);
        }
    }

    private void addRow(StandingsViewModel.Row row, int index) {
        Region stripe = new Region();
        stripe.getStyleClass().addAll("stripe", row.self() ? "own" : "other");
        table.add(stripe, 0, index, GridPane.REMAINING, 1);
        Label place = Views.label(Integer.toString(row.place()), "place-badge", row.place() == 1 ? "first" : "later");
        FontIcon tick = new FontIcon(Feather.CHECK);
        Views.explain(tick, texts.of("online.member.ready"));
        tick.visibleProperty().bind(model.isReady(row.member()));
        HBox name = new HBox(FitBox.of(Views.label(texts.of(row.name()), "member-name")), tick);
        name.getStyleClass().add("wording");
        GridPane.setHgrow(name, Priority.ALWAYS);
        table.add(place, 0, index);
        table.add(name, NAME_COLUMN, index);
        for (int column = 0; column < row.figures().size(); column++) {
            boolean isLast = column == row.figures().size() - 1;
            table.add(
                    figure(new SimpleStringProperty(row.figures().get(column)), isLast ? "wins" : "number"),
                    NAME_COLUMN + 1 + column,
                    index);
        }
    }

    private static Label figure(ObservableValue<String> text, String styleClass) {
        Label label = Views.label(text, styleClass, "standing-figure");
        label.setMinWidth(Region.USE_PREF_SIZE);
        GridPane.setHalignment(label, HPos.RIGHT);
        return label;
    }
}
