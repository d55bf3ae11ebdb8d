package org.fangkuai.ui.game;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.input.KeyBindings;
import org.fangkuai.play.Frame;
import org.fangkuai.play.Status;
import org.fangkuai.text.Message;
import org.fangkuai.ui.kit.Commands;
import org.fangkuai.ui.kit.Controller;
import org.fangkuai.ui.kit.Texts;
import org.fangkuai.ui.kit.Views;

/** Shows what lies over the well: a {@link Banner}, a {@link Callout}, and the progress of a held Restart. */
public final class OverlayController extends Controller {
    private static final PseudoClass CELEBRATES = PseudoClass.getPseudoClass("celebrates");
    private static final PseudoClass LARGE = PseudoClass.getPseudoClass("large");

    private final GameModel model;
    private final Commands commands;
    private final ObservableValue<Optional<Banner>> shownBanner;

    @FXML
    private Region banner;

    @FXML
    private Label title;

    @FXML
    private Label result;

    @FXML
    private Label note;

    @FXML
    private ButtonBase proceed;

    @FXML
    private Label keyHint;

    @FXML
    private VBox callout;

    @FXML
    private Region restart;

    @FXML
    private ProgressBar restartProgress;

    public OverlayController(Texts texts, GameModel model, Commands commands) {
        super(texts);
        this.model = model;
        this.commands = commands;
        ObservableValue<Frame> frame = model.state().frameProperty();
        ObservableValue<KeyBindings> keys = model.bindings(Device.KEYBOARD);
        shownBanner = Bindings.createObjectBinding(
                () -> Banner.of(
                        frame.getValue(), keys.getValue(), model.escapeEnds().get()),
                frame,
                keys,
                model.escapeEnds());
    }

    @FXML
    private void initialize() {
        Views.showWhile(shownBanner.map(Optional::isPresent), banner);
        Stream.of(result, note, keyHint)
                .forEach(label -> Views.showWhile(label.textProperty().isNotEmpty(), label));
        shownBanner.subscribe(shown -> shown.ifPresent(this::show));

        ObservableValue<Callout> words = model.state().frameProperty().map(Callout::of);
        callout.opacityProperty().bind(words.map(Callout::opacity));
        words.map(Callout::large).subscribe(large -> callout.pseudoClassStateChanged(LARGE, large));
        words.map(Callout::lines).subscribe(this::show);

        restart.visibleProperty().bind(model.restartProgress().greaterThan(0));
        restartProgress.progressProperty().bind(model.restartProgress());
    }

    @FXML
    private void proceed() {
        commands.perform(model.state().status() == Status.PAUSED ? Action.PAUSE : Action.START);
    }

    private void show(Banner shown) {
        title.textProperty().bind(texts.of(shown.title()));
        result.setText(shown.result().orElse(""));
        note.textProperty().bind(texts.of(shown.note()));
        proceed.textProperty().bind(texts.of(shown.button()));
        keyHint.textProperty().bind(texts.of(shown.keyHint()));
        banner.pseudoClassStateChanged(CELEBRATES, shown.celebrates());
    }

    private void show(List<Message> lines) {
        callout.getChildren().clear();
        for (Message line : lines) {
            callout.getChildren()
                    .add(Views.label(texts.of(line), callout.getChildren().isEmpty() ? "first" : "more"));
        }
    }
}
