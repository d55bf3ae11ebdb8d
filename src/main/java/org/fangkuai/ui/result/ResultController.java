package org.fangkuai.ui.result;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.fangkuai.input.Action;
import org.fangkuai.text.Message;
import org.fangkuai.ui.command.Commands;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.race.RaceChoice;
import org.fangkuai.ui.race.RaceViewModel;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.Views;

/** The panel with the result of a game. */
public final class ResultController extends Controller {
    private static final PseudoClass CELEBRATES = PseudoClass.getPseudoClass("celebrates");
    private static final PseudoClass SHORT = PseudoClass.getPseudoClass("short");

    private final ResultViewModel model;
    private final RaceViewModel race;
    private final Commands commands;
    private final ObservableValue<Appearance> appearance;
    private final Timeline celebration = new Timeline();

    @FXML
    private Region result;

    @FXML
    private Label mode;

    @FXML
    private Label outcome;

    @FXML
    private Label value;

    @FXML
    private Label badge;

    @FXML
    private Label notes;

    @FXML
    private FigureGrid figures;

    @FXML
    private PaceChart pace;

    @FXML
    private ClearsBar clears;

    @FXML
    private Node takeaway;

    @FXML
    private Pane raceChoice;

    @FXML
    private Button proceed;

    @FXML
    private Button review;

    @FXML
    private Button watch;

    public ResultController(
            Texts texts,
            ResultViewModel model,
            RaceViewModel race,
            Commands commands,
            ObservableValue<Appearance> appearance) {
        super(texts);
        this.model = model;
        this.race = race;
        this.commands = commands;
        this.appearance = appearance;
    }

    public Region load(Navigator navigator) {
        return Views.load(
                "result.fxml",
                Region.class,
                this,
                new TakeawayController(texts, model.takeaway(), appearance, navigator));
    }

    @FXML
    private void initialize() {
        commands.attach(Action.START, proceed);
        proceed.setGraphic(null);
        proceed.accessibleTextProperty().bind(proceed.textProperty());
        commands.attach(Action.REVIEW, review);
        commands.attach(Action.WATCH, watch);
        watch.textProperty().bind(texts.of("result.watch"));
        RaceChoice.addTo(raceChoice, texts, race);
        Views.showWhile(race.offered().map(Optional::isPresent), raceChoice);
        Views.showWhile(notes.textProperty().isNotEmpty(), notes);
        model.finished().subscribe(game -> {
            stopCelebrating();
            game.ifPresent(this::show);
        });
        model.figures()
                .subscribe(
                        all -> model.finished().getValue().ifPresent(game -> figures.show(texts, all, game.players())));
        model.pace().subscribe(lines -> pace.show(texts, lines, ownName()));
        model.clears().subscribe(kinds -> clears.show(texts, kinds));
    }

    private void show(ResultViewModel.Finished game) {
        Headline headline = game.headline();
        mode.textProperty().bind(texts.of(headline.mode()).map(name -> name.toUpperCase(Locale.ROOT)));
        outcome.textProperty().bind(texts.of(headline.outcome()));
        value.setText(headline.value());
        badge.textProperty().bind(texts.of(headline.badge().orElse(Message.NONE)));
        notes.textProperty().bind(texts.of(joined(headline.notes())));
        proceed.textProperty().bind(texts.of(headline.button()));
        clears.setSummary(texts.of(Headline.summary(game.view())));
        result.pseudoClassStateChanged(CELEBRATES, headline.celebrates());
        result.pseudoClassStateChanged(SHORT, game.isShort());
        include(badge, headline.badge().isPresent());
        include(pace, game.showsPace());
        include(clears, game.showsClears());
        include(takeaway, game.showsTakeaway());
        if (headline.celebrates() && !appearance.getValue().look().reducedMotion()) {
            celebrate(headline.badge().isPresent() ? badge : value);
        }
    }

    private Message ownName() {
        return model.finished()
                .getValue()
                .flatMap(game -> game.players().stream().findFirst())
                .orElse(Message.of("result.thisGame"));
    }

    /** Pops a node in: it grows from nothing to more than its size, and bounces back. */
    private void celebrate(Node node) {
        celebration
                .getKeyFrames()
                .setAll(
                        scaled(node, 0, 0),
                        scaled(node, 150, 0),
                        scaled(node, 400, 1.25),
                        scaled(node, 560, 0.94),
                        scaled(node, 720, 1.08),
                        scaled(node, 900, 1));
        celebration.playFromStart();
    }

    private void stopCelebrating() {
        if (celebration.getStatus() == Animation.Status.RUNNING) {
            celebration.stop();
            for (Node node : List.of(badge, value)) {
                node.setScaleX(1);
                node.setScaleY(1);
            }
        }
    }

    private static KeyFrame scaled(Node node, int millis, double scale) {
        return new KeyFrame(
                Duration.millis(millis),
                new KeyValue(node.scaleXProperty(), scale, Interpolator.EASE_BOTH),
                new KeyValue(node.scaleYProperty(), scale, Interpolator.EASE_BOTH));
    }

    private static Message joined(List<Message> sentences) {
        return sentences.stream()
                .reduce((first, second) -> Message.of("review.and", first, second))
                .orElse(Message.NONE);
    }

    private static void include(Node node, boolean included) {
        node.setVisible(included);
        node.setManaged(included);
    }
}
