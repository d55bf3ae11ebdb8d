package org.fangkuai.ui.learn.openers;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.fangkuai.learn.opener.OpenerFacts;
import org.fangkuai.learn.opener.Payoff;
import org.fangkuai.opener.Opener;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.TileGrid;
import org.fangkuai.ui.paint.Thumbnail;
import org.fangkuai.ui.practice.ExercisePane;
import org.fangkuai.ui.practice.ExerciseViews;
import org.fangkuai.ui.practice.PageView;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The cards beside the drill of an opener: its pictures, what it pays, and which first bags suit it. */
public final class OpenerController extends Controller {
    private final OpenersViewModel book;
    private final OpenerDrillViewModel drill;
    private final ExerciseViews views;

    @FXML
    private Label title;

    @FXML
    private Label description;

    @FXML
    private TileGrid pictures;

    @FXML
    private Label pays;

    @FXML
    private Label cover;

    @FXML
    private VBox signs;

    /** The drill must have an opener. */
    OpenerController(OpenersViewModel book, OpenerDrillViewModel drill, ExerciseViews views) {
        super(views.texts());
        this.book = book;
        this.drill = drill;
        this.views = views;
    }

    PageView load() {
        return Views.load("opener.fxml", ExercisePane.class, this, new DrillCardController(drill, views))
                .asPage(drill, views);
    }

    @FXML
    private void initialize() {
        ObservableValue<Opener> opener = drill.opener.map(Optional::orElseThrow);
        title.textProperty().bind(texts.of(opener.map(Opener::name)));
        description.textProperty().bind(texts.of(opener.map(Opener::description)));
        opener.subscribe(shown -> pictures.getChildren()
                .setAll(shown.mainLine().pictures().stream()
                        .map(board -> Thumbnail.of(
                                Thumbnail.Picture.of(board), views.boards().appearance()))
                        .toList()));
        ObservableValue<Optional<OpenerFacts>> facts =
                opener.flatMap(shown -> book.facts.map(any -> book.factsOf(shown)));
        Views.showMessage(
                pays,
                texts,
                facts.map(some -> some.map(known -> Message.of(
                        "openers.pays", Payoff.of(known.opener().mainLine()).label(), known.attack()))));
        Views.showMessage(
                cover,
                texts,
                facts.map(some -> some.map(known -> Message.of(
                        "openers.coverInFull",
                        known.cover().share(),
                        known.cover().count()))));
        facts.subscribe(some -> signs.getChildren()
                .setAll(some.stream()
                        .flatMap(known -> known.cover().signs().stream())
                        .map(sign -> Views.label(texts.of("openers.sign.share", sign.text(), sign.share()), "hint"))
                        .toList()));
    }
}
